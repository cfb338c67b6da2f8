#include "arguments/CommandLine.h"

#include "arguments/Values.h"
#include "core/Catalogue.h"
#include "core/Shapes.h"
#include "files/AtomicFile.h"
#include "files/OutlineSources.h"
#include "generate/MazeCode.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "programs/UserProgram.h"
#include "render/Paper.h"
#include "search/SolverChoice.h"

#include <QFileInfo>
#include <QTextStream>

namespace {

constexpr std::array recipeOptions{"code",  "size",    "generator",   "seed",
                                   "loops", "terrain", "ends",        "shape",
                                   "weave", "outline", "outline-text"};
constexpr std::array endOptions{"start", "goal"};

QString optionName(const char *name)
{
    return QLatin1String("--") + QLatin1String(name);
}

} // namespace

CommandLine::CommandLine(const QString &description)
{
    m_parser.setApplicationDescription(description);
    add("h,help", Text::tr("Show this help."));
    add("v,version", Text::tr("Show the version."));
}

bool CommandLine::asksOnlyForText(int count, char **arguments)
{
    return std::any_of(arguments + 1, arguments + count, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
}

void CommandLine::add(const char *names, const QString &help, const char *valueName)
{
    m_parser.addOption(
        {QString::fromLatin1(names).split(u','), help, QString::fromLatin1(valueName)});
}

void CommandLine::addRecipe()
{
    add("size", Text::tr("Width and height in cells (default 35x25), or the rings of a circle."),
        "WxH");
    add("shape", Text::tr("One of %1.").arg(idsOf(allShapes())), "ID");
    add("weave", Text::tr("The share of possible crossings to make, on squares."), "PERCENT");
    add("outline", Text::tr("A picture, or one of %1.").arg(idsOf(allOutlines())), "NAME");
    add("outline-text", Text::tr("A text for the maze to fill."), "TEXT");
    add("generator", Text::tr("One of %1.").arg(idsOf(allGenerators())), "ID");
    add("seed", Text::tr("The same seed gives the same maze (default: random)."), "N");
    add("loops", Text::tr("The share of dead ends to open."), "PERCENT");
    add("terrain", Text::tr("The share of cells that cost more than 1."), "PERCENT");
    add("ends", Text::tr("Where the ends go: corners, random or farthest."), "WHERE");
    add("code", Text::tr("A maze code, in place of all the above."), "CODE");
    addEnds();
    m_takesRecipe = true;
}

void CommandLine::addFile()
{
    m_parser.addPositionalArgument(QStringLiteral("FILE"),
                                   Text::tr("A maze file or picture in any known format."),
                                   m_takesRecipe ? QStringLiteral("[FILE]") : QString());
    addReadOptions();
}

void CommandLine::addList(const QString &name, const QString &help)
{
    m_parser.addPositionalArgument(name, help, QStringLiteral("[%1...]").arg(name));
    m_takesList = true;
}

void CommandLine::addFiles()
{
    addList(QStringLiteral("FILE"), Text::tr("Maze files to use in place of generated mazes."));
    addReadOptions();
}

void CommandLine::addReadOptions()
{
    add("wall",
        Text::tr("A wall symbol of block text; dark or light for a picture. May be given more than "
                 "once."),
        "SYMBOL");
    add("costs", Text::tr("The numbers of a matrix are costs from 1 to 9, and 0 is solid."));
    addEnds();
    m_takesFile = true;
}

void CommandLine::addSource()
{
    addRecipe();
    addFile();
}

void CommandLine::addEnds()
{
    if (m_takesFile || m_takesRecipe)
        return;
    add("start", Text::tr("The start, counted from 0,0 at the top left."), "X,Y");
    add("goal", Text::tr("A goal. May be given more than once."), "X,Y");
}

void CommandLine::addOrder()
{
    add("order", Text::tr("The order in which neighbours are explored (default NESW)."), "NESW");
}

void CommandLine::addPrograms()
{
    add("program", Text::tr("Your own solver: a command, or a .py or .cpp file."), "COMMAND");
    add("as",
        Text::tr("The rule that a program is checked by: one of %1.")
            .arg(claimIds().join(QLatin1String(", "))),
        "RULE");
    add("timeout", Text::tr("The seconds that a program has for one maze (default 10)."), "S");
}

QList<SolverChoice> CommandLine::programs() const
{
    QList<SolverChoice> all;
    for (const QString &command : values("program"))
        all.append(SolverChoice::of(program(command)));
    return all;
}

std::shared_ptr<const Program> CommandLine::program(const QString &command,
                                                    const QString &submission) const
{
    constexpr double mostSeconds = 86'400;
    const double seconds =
        has("timeout") ? value("timeout").toDouble() : UserProgram::usualMilliseconds / 1000.0;
    if (!(seconds > 0 && seconds <= mostSeconds))
        throw Error(Text::tr("--timeout takes a number of seconds, such as 2.5."));
    return std::make_shared<const UserProgram>(command,
                                               claimById(value("as", QStringLiteral("any"))),
                                               qint64(std::ceil(1000 * seconds)), submission);
}

void CommandLine::addPaper()
{
    add("paper",
        Text::tr("The paper of a PDF: a4, a5, letter, or a size such as 6x9in or 148x210mm."),
        "PAPER");
}

bool CommandLine::parse(const QStringList &arguments)
{
    if (!m_parser.parse(arguments))
        throw Error(Text::tr("%1 See --help.").arg(m_parser.errorText()));
    if (has("help")) {
        // The parser knows the program's name, and not the subcommand that follows it.
        QTextStream(stdout) << m_parser.helpText().replace(
            QCoreApplication::arguments().constFirst(), arguments.first());
        return false;
    }
    if (has("version")) {
        QTextStream(stdout) << "Mazerace " << QCoreApplication::applicationVersion() << '\n';
        return false;
    }
    if (const QStringList rest = m_parser.positionalArguments();
        !m_takesList && rest.size() > int(m_takesFile))
        throw Error(Text::tr("“%1” was not expected. See --help.").arg(rest.last()));
    return true;
}

qint64 CommandLine::number(const char *name, qint64 otherwise, qint64 least, qint64 most) const
{
    return has(name) ? numberFromText(value(name), optionName(name), least, most) : otherwise;
}

int CommandLine::choice(const char *name, const QStringList &choices, int otherwise) const
{
    return has(name) ? choiceFromText(value(name), optionName(name), choices) : otherwise;
}

void CommandLine::require(const char *name) const
{
    if (!has(name))
        throw Error(Text::tr("%1 is needed. See --help.").arg(optionName(name)));
}

void CommandLine::forbidTogether(const char *one, const char *other) const
{
    if (has(one) && has(other))
        throw Error(
            Text::tr("%1 and %2 cannot be used together.").arg(optionName(one), optionName(other)));
}

bool CommandLine::hasAny(std::span<const char *const> names) const
{
    return std::any_of(names.begin(), names.end(), [this](const char *name) { return has(name); });
}

bool CommandLine::hasSource() const
{
    return !m_parser.positionalArguments().isEmpty() || hasAny(recipeOptions) || hasAny(endOptions);
}

MazeSource CommandLine::source() const
{
    if (m_parser.positionalArguments().isEmpty()) {
        if (!m_takesRecipe || (m_takesFile && (has("wall") || has("costs"))))
            throw Error(Text::tr("%1 is needed. See --help.").arg(QLatin1String("FILE")));
        if (has("generator"))
            generatorById(value("generator"));
        return {{}, {}, recipe()};
    }
    if (m_takesRecipe && hasAny(recipeOptions))
        throw Error(Text::tr("Give either a file or a recipe, not both."));
    const QString path = m_parser.positionalArguments().constFirst();
    if (looksLikeCode(path) && !QFileInfo::exists(path))
        throw Error(Text::tr("There is no file “%1”. If it is a maze code, put --code before it.")
                        .arg(path));
    return {path, readOptions(), {}};
}

ReadOptions CommandLine::readOptions() const
{
    ReadOptions options;
    if (m_takesFile) {
        forbidTogether("wall", "costs");
        options.walls = m_parser.values(QStringLiteral("wall"));
        options.walls.removeAll(QString());
        options.hasCosts = has("costs");
    }
    if (has("start"))
        options.start = pointFromText(value("start"));
    for (const QString &goal : m_parser.values(QStringLiteral("goal")))
        options.goals.append(pointFromText(goal));
    return options;
}

Recipe CommandLine::recipeFromOptions() const
{
    Recipe recipe{{35, 25},
                  generators().constFirst(),
                  has("seed") ? seedFromText(value("seed")) : randomSeed(),
                  int(number("loops", 0, 0, 100)),
                  int(number("terrain", 0, 0, 100)),
                  Placement(choice("ends", {"corners", "random", "farthest"}))};
    recipe.shape = shapeById(value("shape", QStringLiteral("square")));
    recipe.weave = int(number("weave", 0, 0, 100));
    forbidTogether("outline", "outline-text");
    const QString outline = value("outline");
    if (has("outline-text"))
        recipe.outline = outlineOfText(value("outline-text"));
    else if (has("outline"))
        recipe.outline = QFileInfo(outline).isFile() ? outlineOfPicture(outline)
                                                     : outlineById(outline).outline();
    recipe.size = has("size") ? sizeFromText(value("size"), recipe.shape)
                              : usualSizeFor(recipe.shape, recipe.outline);
    return recipe;
}

Recipe CommandLine::recipe() const
{
    for (const char *name : std::span(recipeOptions).subspan(1))
        forbidTogether("code", name);
    Recipe recipe = has("code") ? recipeFromCode(value("code")) : recipeFromOptions();
    const ReadOptions ends = readOptions();
    if (ends.start)
        recipe.start = ends.start;
    if (!ends.goals.isEmpty())
        recipe.goals = ends.goals;
    recipe.validate();
    return recipe;
}

QList<const GeneratorInfo *> CommandLine::generators() const
{
    QList<const GeneratorInfo *> named;
    for (const QString &id :
         value("generator", QLatin1String(allGenerators().front().id)).split(u','))
        named.append(&generatorById(id));
    return named;
}

NeighbourOrder CommandLine::order() const
{
    return has("order") ? orderFromText(value("order")) : NeighbourOrder();
}

std::optional<QPageSize> CommandLine::paperFor(const QString &path) const
{
    if (has("paper") && suffixOf(path) != u"pdf")
        throw Error(Text::tr("--paper is for a .pdf file."));
    return has("paper") ? std::optional(paperFromText(value("paper"))) : std::nullopt;
}

void introduceApplication()
{
    QCoreApplication::setOrganizationName(QStringLiteral("mazerace"));
    QCoreApplication::setApplicationName(QStringLiteral("mazerace"));
    QCoreApplication::setApplicationVersion(QStringLiteral(MAZERACE_VERSION));
}

int complain(const QString &message)
{
    constexpr int badUsageOrInput = 2;
    QTextStream(stderr) << QFileInfo(QCoreApplication::arguments().constFirst()).fileName() << ": "
                        << message << '\n';
    return badUsageOrInput;
}
