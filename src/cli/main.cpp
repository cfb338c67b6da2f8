#include "arguments/CommandLine.h"
#include "arguments/Languages.h"
#include "arguments/Terminal.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Catalogue.h"
#include "files/AtomicFile.h"
#include "files/Surfaces.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

struct Command
{
    const char *id;
    const char *summary;
    int (*run)(const QStringList &);
};

constexpr std::array<Command, 8> commands{{
    {"generate", QT_TRANSLATE_NOOP("Text", "Make a maze"), runGenerate},
    {"solve", QT_TRANSLATE_NOOP("Text", "Search a maze for a route"), runSolve},
    {"info", QT_TRANSLATE_NOOP("Text", "Measure a maze"), runInfo},
    {"convert", QT_TRANSLATE_NOOP("Text", "Write a maze file in another format"), runConvert},
    {"compare", QT_TRANSLATE_NOOP("Text", "Run solvers on many mazes"), runCompare},
    {"check", QT_TRANSLATE_NOOP("Text", "Check your own solver, or a class's"), runCheck},
    {"exercise", QT_TRANSLATE_NOOP("Text", "Make exercise sheets with a key"), runExercise},
    {"book", QT_TRANSLATE_NOOP("Text", "Make a puzzle book"), runBook},
}};

QString overview()
{
    QString text =
        Text::tr("Generates, solves, measures and prints mazes. Each command has its own --help.")
        + u'\n';
    for (const Command &command : commands)
        text += QLatin1String("\n  ") + QString::fromLatin1(command.id).leftJustified(10)
                + Text::tr(command.summary);
    return text;
}

int run(const QStringList &arguments)
{
    const QString name = arguments.value(1);
    if (name.isEmpty() || name.startsWith(u'-')) {
        CommandLine line(overview());
        if (!line.parse(QStringList{QStringLiteral("mazerace-cli COMMAND")} + arguments.mid(1, 1)))
            return 0;
        throw Error(overview());
    }
    const Command &command = rowById<Command>(
        commands, name, Text::tr("There is no command “%1”. The commands are: %2."));
    return command.run(QStringList{QLatin1String("mazerace-cli ") + name} + arguments.mid(2));
}

/// Text needs fonts, and fonts need a platform plug-in, which takes longer to load than most
/// commands take to run.
bool mayPaint(std::span<char *> arguments)
{
    return std::any_of(arguments.begin(), arguments.end(), [](const char *word) {
        return qstricmp(word, "book") == 0 || QByteArrayView(word).startsWith("--outline")
               || isPictureSuffix(suffixOf(QString::fromLocal8Bit(word)))
               || suffixOf(QString::fromLocal8Bit(word)) == u"gif";
    });
}

} // namespace

int main(int argc, char *argv[])
{
    prepareTerminal();
    needNoDisplay();
    // Qt would warn that a server has no desktop session, which is no news here.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const std::unique_ptr<QCoreApplication> application =
        mayPaint({argv, std::size_t(argc)}) ? std::make_unique<QGuiApplication>(argc, argv)
                                            : std::make_unique<QCoreApplication>(argc, argv);
    introduceApplication();
    // JSON is the same everywhere, down to the words in which it says what was assumed.
    const bool printsJson = QCoreApplication::arguments().contains(u"--json");
    useLanguage(printsJson ? QStringLiteral("en") : QString());
    if (printsJson)
        QLocale::setDefault({QLocale::English, QLocale::UnitedStates});
    int status = 0;
    const std::optional<QString> failure =
        failureOf([&] { status = run(QCoreApplication::arguments()); });
    return failure ? complain(*failure) : status;
}
