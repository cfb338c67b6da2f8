#include "search/SolverChoice.h"

#include "core/Catalogue.h"

namespace {

struct Setting
{
    const char *id;
    void (*read)(SolverSettings &, const QString &value);
    /// Empty for the default.
    QString (*write)(const SolverSettings &);
};

constexpr std::array allSettings{
    Setting{"order",
            [](SolverSettings &settings, const QString &value) {
                settings.order = orderFromText(value);
            },
            [](const SolverSettings &settings) {
                return settings.order ? QString::fromStdString(settings.order->letters())
                                      : QString();
            }},
};

QString withSettings(const QString &name, const SolverSettings &settings)
{
    return settings.order ? QStringLiteral("%1 (%2)").arg(
               name, QString::fromStdString(settings.order->letters()))
                          : name;
}

} // namespace

SolverChoice SolverChoice::fromText(const QString &text)
{
    const QStringList parts = text.split(u':');
    SolverChoice choice(solverById(parts.first()));
    for (const QString &part : parts.mid(1)) {
        rowById<Setting>(allSettings, part.section(u'=', 0, 0),
                         Text::tr("%1 has no setting “%2”. Its settings are: %3.")
                             .arg(QLatin1String(choice.info->id)))
            .read(choice.settings, part.section(u'=', 1));
    }
    return choice;
}

QString SolverChoice::text() const
{
    QString all = QLatin1String(info->id);
    for (const Setting &setting : allSettings) {
        if (const QString value = setting.write(settings); !value.isEmpty())
            all += u':' + QLatin1String(setting.id) + u'=' + value;
    }
    return all;
}

QString SolverChoice::shortName() const
{
    return withSettings(info->shortName(), settings);
}

QString SolverChoice::name() const
{
    return withSettings(info->name(), settings);
}

SolverChoice SolverChoice::settledIn(NeighbourOrder common) const
{
    SolverChoice settled = *this;
    const NeighbourOrder order = orderIn(common);
    settled.settings.order = order.isDefault() ? std::nullopt : std::optional(order);
    return settled;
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
