#include "arguments/CommandLine.h"
#include "arguments/Languages.h"
#include "arguments/Terminal.h"
#include "core/Error.h"
#include "window/MainWindow.h"
#include "window/Style.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

namespace {

/// Nothing if the command line asked only for help or the version. Throws Error.
std::optional<Launch> parseLaunch(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Generates mazes, lets you walk them, and races searches through them."));
    line.addSource();
    line.add("solve", Text::tr("Start a search."), "ID");
    line.add("race",
             Text::tr("Start a race of two to four solvers. Settings may follow an id, as in "
                      "dfs:order=WNES."),
             "ID,ID,...");
    line.addPrograms();
    line.addOrder();
    if (!line.parse(arguments))
        return std::nullopt;

    Launch launch{line.hasSource() ? std::optional(line.source()) : std::nullopt, {}, line.order()};
    line.forbidTogether("solve", "race");
    if (line.has("solve"))
        launch.solvers = {SolverChoice::fromText(line.value("solve"))};
    if (line.has("race"))
        launch.solvers = solversFromText(line.value("race"));
    const QList<SolverChoice> programs = line.programs();
    if (launch.solvers.isEmpty() && !programs.isEmpty())
        launch.solvers = {*programs.first().info};
    launch.solvers += programs;
    if ((line.has("race") && launch.solvers.size() < 2) || launch.solvers.size() > Race::mostLanes)
        throw Error(Text::tr("A race takes two to four solvers, as in --race bfs,dfs."));
    if (launch.source && launch.source->path.isEmpty())
        requireOrdersSuit(launch.source->recipe.grid(), launch.order,
                          launch.solvers.isEmpty() ? QList{SolverChoice()} : launch.solvers);
    return launch;
}

} // namespace

int main(int argc, char *argv[])
{
    if (CommandLine::asksOnlyForText(argc, argv)) {
        prepareTerminal();
        needNoDisplay();
    }
    QApplication::setStyle(new Style);
    const QApplication application(argc, argv);
    introduceApplication();
    QApplication::setApplicationDisplayName(QStringLiteral("Mazerace"));
    QApplication::setDesktopFileName(QStringLiteral("org.mazerace.Mazerace"));
    useLanguage(QSettings().value(languageSetting).toString());

    std::optional<Launch> launch;
    if (const auto problem = failureOf([&] { launch = parseLaunch(QApplication::arguments()); })) {
        prepareTerminal();
        return complain(*problem);
    }
    if (!launch)
        return 0;

    WindowModels models;
    MainWindow window(models);
    QObject::connect(&window, &MainWindow::anotherWindowWanted, &window, [] {
        QProcess::startDetached(QApplication::applicationFilePath(),
                                QApplication::arguments().mid(1));
    });
    window.show();
    window.launch(*launch);
    return QApplication::exec();
}
