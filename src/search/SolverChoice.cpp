#include "search/SolverChoice.h"

#include "core/Catalogue.h"
#include "search/Program.h"

namespace {

struct SettingRow
{
    const char *id;
    Setting setting;
    void (*read)(SolverSettings &, const QString &value);
    /// Empty for the default.
    QString (*write)(const SolverSettings &);
};

/// The values of an enumeration, in its order.
struct Word
{
    const char *id;
};
constexpr std::array<Word, 2> moments{{{"taken"}, {"found"}}};
constexpr std::array<Word, 2> tieRules{{{"newest"}, {"oldest"}}};
constexpr std::array<Word, 3> heuristics{{{"manhattan"}, {"euclidean"}, {"zero"}}};

int placeAmong(std::span<const Word> words, const QString &value)
{
    return int(&rowById(words, value, Text::tr("“%1” is none of that setting's values: %2."))
               - words.data());
}

int limitFromText(const QString &text)
{
    bool isNumber = false;
    const int limit = text.toInt(&isNumber);
    if (!isNumber || limit < 0)
        throw Error(Text::tr("“%1” is not a limit. Give a number of moves, from 0.").arg(text));
    return limit;
}

QString wordOf(When moment)
{
    return moment == When::Taken ? "" : moments[int(moment)].id;
}

constexpr std::array<SettingRow, 7> settingRows{{
    {"goal", Setting::Goal,
     [](SolverSettings &own, const QString &value) { own.goal = When(placeAmong(moments, value)); },
     [](const SolverSettings &own) { return wordOf(own.goal); }},
    {"mark", Setting::Mark,
     [](SolverSettings &own, const QString &value) { own.mark = When(placeAmong(moments, value)); },
     [](const SolverSettings &own) { return wordOf(own.mark); }},
    {"limit", Setting::Limit,
     [](SolverSettings &own, const QString &value) {
         own.limit =
             value.trimmed() == u"none" ? std::nullopt : std::optional(limitFromText(value));
     },
     [](const SolverSettings &own) { return own.limit ? QString::number(*own.limit) : QString(); }},
    {"heuristic", Setting::Heuristic,
     [](SolverSettings &own, const QString &value) {
         own.heuristic = Heuristic(placeAmong(heuristics, value));
     },
     [](const SolverSettings &own) -> QString {
         return own.heuristic == Heuristic::Moves ? "" : heuristics[int(own.heuristic)].id;
     }},
    {"weight", Setting::Weight,
     [](SolverSettings &own, const QString &value) { own.weight = weightFromText(value); },
     [](const SolverSettings &own) {
         return own.weight == SolverSettings::wholeWeight ? QString() : weightText(own.weight);
     }},
    {"ties", Setting::Ties,
     [](SolverSettings &own, const QString &value) {
         own.ties = Ties(1 + placeAmong(tieRules, value));
     },
     [](const SolverSettings &own) -> QString {
         return own.ties == Ties::Usual ? "" : tieRules[int(own.ties) - 1].id;
     }},
    {"order", Setting::Order,
     [](SolverSettings &own, const QString &value) { own.order = orderFromText(value); },
     [](const SolverSettings &own) {
         return own.order ? QString::fromStdString(own.order->letters()) : QString();
     }},
}};

QString withSettings(const QString &name, SolverChoice choice)
{
    const int weight = std::exchange(choice.settings.weight, SolverSettings::wholeWeight);
    const QString weighted = weight == SolverSettings::wholeWeight
                                 ? name
                                 : name + QStringLiteral(" ×") + Text::figure(weight / 10.0);
    const QString rest = choice.settingsInWords();
    return rest.isEmpty() ? weighted : QStringLiteral("%1 (%2)").arg(weighted, rest);
}

} // namespace

SolverChoice SolverChoice::of(const std::shared_ptr<const Program> &program)
{
    SolverChoice choice(program->claim() ? *program->claim() : allSolvers().front());
    choice.program = program;
    return choice;
}

SolverChoice SolverChoice::fromText(const QString &text)
{
    const QStringList parts = text.split(u':');
    SolverChoice choice(solverById(parts.first()));
    std::vector<SettingRow> own;
    std::copy_if(settingRows.begin(), settingRows.end(), std::back_inserter(own),
                 [&](const SettingRow &row) { return choice.has(row.setting); });
    for (const QString &part : parts.mid(1)) {
        rowById<SettingRow>(own, part.section(u'=', 0, 0),
                            Text::tr("%1 has no setting “%2”. Its settings are: %3.")
                                .arg(QLatin1String(choice.info->id)))
            .read(choice.settings, part.section(u'=', 1));
    }
    return choice;
}

QString SolverChoice::text() const
{
    if (program)
        return program->command();
    QString all = QLatin1String(info->id);
    for (const SettingRow &row : settingRows) {
        if (const QString value = row.write(settings); !value.isEmpty())
            all += u':' + QLatin1String(row.id) + u'=' + value;
    }
    return all;
}

QString SolverChoice::shortName() const
{
    return withSettings(program ? program->name() : info->shortName(), *this);
}

QString SolverChoice::name() const
{
    return withSettings(program ? program->name() : info->name(), *this);
}

QString SolverChoice::method() const
{
    if (program)
        return program->claim() ? Text::tr("your program, checked as %1").arg(info->shortName())
                                : Text::tr("your program");
    return settings.weight == SolverSettings::wholeWeight
               ? info->method()
               : Text::tr("lowest g + %1h").arg(Text::figure(settings.weight / 10.0));
}

QString SolverChoice::settingsInWords() const
{
    QStringList words;
    if (settings.goal == When::Found)
        words.append(Text::tr("early test"));
    if (settings.mark == When::Found)
        words.append(Text::tr("adds once"));
    if (settings.limit)
        words.append(Text::tr("limit %1").arg(Text::number(*settings.limit)));
    if (settings.heuristic != Heuristic::Moves)
        words.append(settings.heuristic == Heuristic::Zero ? QStringLiteral("h = 0")
                                                           : Text::tr("Euclidean"));
    if (settings.ties != Ties::Usual)
        words.append(takesNewestOfEquals() ? Text::tr("newest first") : Text::tr("oldest first"));
    if (settings.order)
        words.append(QString::fromStdString(settings.order->letters()));
    return words.join(QLatin1String(", "));
}

bool SolverChoice::has(Setting setting) const
{
    using Kind = SolverInfo::Kind;
    if (program)
        return setting == Setting::Order;
    switch (setting) {
    case Setting::Goal:
        return info->kind == Kind::BreadthFirst || info->kind == Kind::DepthFirst;
    case Setting::Mark:
    case Setting::Limit:
        return info->kind == Kind::DepthFirst;
    case Setting::Heuristic:
        return info->usesDistance();
    case Setting::Weight:
        return info->kind == Kind::AStar;
    case Setting::Ties:
        return info->hasPriorityQueue();
    case Setting::Order:
        break;
    }
    return true;
}

SolverChoice SolverChoice::changedTo(const SolverInfo &other) const
{
    SolverChoice changed(other);
    for (const SettingRow &row : settingRows) {
        if (const QString value = row.write(settings); !value.isEmpty() && changed.has(row.setting))
            row.read(changed.settings, value);
    }
    return changed;
}

bool SolverChoice::findsLeastCost(const Maze &maze) const
{
    using Guarantee = SolverInfo::Guarantee;
    if (program)
        return false;
    if (maze.isKnownPerfect() && maze.goals().size() == 1)
        return !settings.limit;
    return (info->guarantee == Guarantee::LeastCost
            && settings.weight <= SolverSettings::wholeWeight)
           || (info->guarantee == Guarantee::FewestMoves && !maze.hasTerrain());
}

bool SolverChoice::takesNewestOfEquals() const
{
    return settings.ties == Ties::Usual ? info->usesDistance() : settings.ties == Ties::Newest;
}

qint64 SolverChoice::workOn(qint64 cells) const
{
    constexpr qint64 startingAProcess = 1'000'000;
    if (program)
        return startingAProcess + 50 * cells;
    const qint64 rounds = info->worksInRounds() ? cells : settings.limit.value_or(0);
    return cells * std::max<qint64>(1, std::min(rounds, cells) / 16);
}

SolverChoice SolverChoice::settledIn(NeighbourOrder common) const
{
    SolverChoice settled = *this;
    const NeighbourOrder order = orderIn(common);
    settled.settings.order = order.isDefault() ? std::nullopt : std::optional(order);
    return settled;
}

QList<Preset> allPresets()
{
    QList<Preset> presets;
    for (const auto &[course, text] : {std::pair("CS50", "dfs:mark=found:order=EWSN"),
                                       {"CS50", "bfs:order=NSWE"},
                                       {"Berkeley CS188", "dfs:order=WESN"},
                                       {"Berkeley CS188", "ucs:order=NSEW"},
                                       {"Berkeley CS188", "astar:ties=oldest:order=NSEW"}}) {
        const SolverChoice solver = SolverChoice::fromText(QLatin1String(text));
        presets.append(
            {QStringLiteral("%1: %2").arg(QLatin1String(course), solver.info->shortName()),
             solver});
    }
    return presets;
}

int weightFromText(const QString &text)
{
    bool isNumber = false;
    const double tenths = text.toDouble(&isNumber) * SolverSettings::wholeWeight;
    if (!isNumber || !(tenths >= 0 && tenths <= 1000) || std::abs(tenths - qRound(tenths)) > 1e-6)
        throw Error(
            Text::tr("“%1” is not a weight. Give 0 to 100 in tenths, as in 1.5.").arg(text));
    return qRound(tenths);
}

QString weightText(int tenths)
{
    return QString::number(double(tenths) / SolverSettings::wholeWeight);
}

QList<SolverChoice> solversFromText(const QString &text)
{
    QList<SolverChoice> found;
    for (const QString &each : text.split(u','))
        found.append(SolverChoice::fromText(each));
    return found;
}

NeighbourOrder orderFromText(const QString &text)
{
    const QByteArray letters = text.trimmed().toUpper().toLatin1();
    if (const auto order = NeighbourOrder::fromLetters({letters.begin(), letters.end()}))
        return *order;
    throw Error(Text::tr("“%1” is not an order. Give each side once, as in NESW, or 963147 for "
                         "hexagons and OPCIA for a circle.")
                    .arg(text));
}

void requireOrdersSuit(const Grid &grid, NeighbourOrder common, const QList<SolverChoice> &solvers)
{
    for (const SolverChoice &solver : solvers) {
        if (const NeighbourOrder order = solver.orderIn(common); !order.suits(grid.sideCount()))
            throw Error(
                Text::tr("The order %1 is for another shape. The sides of this one are %2.")
                    .arg(QString::fromStdString(order.letters()),
                         QString::fromStdString(NeighbourOrder(grid.sideCount()).letters())));
    }
}
