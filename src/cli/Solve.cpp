#include "arguments/CommandLine.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/FaultJson.h"
#include "cli/LoadedMaze.h"
#include "cli/MazeOutput.h"
#include "core/Catalogue.h"
#include "files/AtomicFile.h"
#include "files/ExperimentFiles.h"
#include "search/Solution.h"
#include "teaching/RaceFiles.h"
#include "teaching/StepTable.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace {

QJsonObject jsonOfSolution(const SolverChoice &solver, const Solution &solution, double seconds,
                           bool withRoute)
{
    const bool found = solution.isFound();
    QJsonObject result{{"solver", solver.text()},
                       {"found", found},
                       {"outcome", idOf(solution.outcome)},
                       {"steps", solution.steps},
                       {"visited", solution.counters.visited},
                       {"peakFrontier", solution.counters.peakFrontier},
                       {"moves", found ? solution.route->length() : QJsonValue()},
                       {"cost", found ? solution.cost : QJsonValue()},
                       {"seconds", seconds}};
    if (withRoute)
        result.insert(u"route",
                      found ? QLatin1String(solution.route->letters().c_str()) : QJsonValue());
    if (solution.trace) {
        result.insert(u"repeats", solution.trace->repeats());
        result.insert(u"fault",
                      solution.trace->fault ? jsonOfFault(*solution.trace->fault) : QJsonValue());
    }
    return result;
}

QStringList rowOfSolution(const SolverChoice &solver, const Solution &solution, double seconds)
{
    const bool found = solution.isFound();
    const QString none = QStringLiteral("-");
    return {Text::printable(solver.text()),
            SearchResult{solver, stateOf(solution.outcome)}.stateText(),
            Text::number(solution.counters.visited),
            Text::number(solution.counters.peakFrontier),
            found ? Text::number(solution.route->length()) : none,
            found ? Text::number(solution.cost) : none,
            QLocale().toString(seconds, 'f', 6)};
}

/// The numbers of the cells, in the order of expansion.
QJsonArray traceOf(const Maze &maze, const SolverChoice &solver, NeighbourOrder order,
                   const Solution &solution)
{
    const Steps length = solution.steps;
    constexpr Steps mostSteps = 20'000'000;
    if (length > mostSteps)
        throw Error(Text::tr("This search takes %1 steps, and a table is for up to %2.")
                        .arg(Text::number(length), Text::number(mostSteps)));
    const std::unique_ptr<Solver> engine = solver.info->create(maze, solver.settingsIn(order));
    QJsonArray cells;
    if (solution.trace) {
        std::copy(solution.trace->visits.begin(), solution.trace->visits.end(),
                  std::back_inserter(cells));
        return cells;
    }
    while (!engine->isDone()) {
        engine->advance(1);
        cells.append(engine->current());
    }
    return cells;
}

QList<QStringList> stepTableOf(const Maze &maze, const SolverChoice &solver, NeighbourOrder order)
{
    SearchRun run(SearchRun::plan(maze, {solver}, order, {}).first());
    return QList<QStringList>{StepTable::titlesFor(solver)}
           + StepTable::rowsOf(run, terminalProgress(solver.shortName()));
}

} // namespace

int runSolve(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Searches a maze for a route. The exit status is 1 if a solver finds none."));
    line.addSource();
    line.add(
        "solver",
        Text::tr("One or more of %1 (default %2). Settings may follow an id, as in dfs:order=WNES.")
            .arg(idsOf(allSolvers()), QLatin1String("bfs")),
        "ID,...");
    line.addPrograms();
    line.addOrder();
    line.add("route", Text::tr("Give the route, as a letter for each move."));
    line.add("trace",
             Text::tr("Give the table of steps; in JSON, the cells in the order of expansion."));
    line.add("o,output",
             Text::tr("Write the search or race as a .gif, or as a .pdf with a page a step."),
             "FILE");
    line.add("title", Text::tr("A title above a picture."), "TEXT");
    line.addPaper();
    line.add("json", Text::tr("Print JSON."));
    if (!line.parse(arguments))
        return 0;
    const QList<SolverChoice> solvers =
        solversFromText(line.value("solver", QStringLiteral("bfs"))) + line.programs();
    const NeighbourOrder order = line.order();
    const QString path = line.value("output");
    const std::optional<QPageSize> paper = line.paperFor(path);
    if (line.has("output")) {
        requireSuffix(path, raceSuffixes);
        requireOriginalKept(line.source().path, path);
    }
    const LoadedMaze loaded = LoadedMaze::from(line.source());

    requireOrdersSuit(loaded.maze.grid(), order, solvers);

    if (line.has("output"))
        writeFiles([&](const Progress &progress) {
            writeRace(path,
                      {loaded.maze, solvers, order, {}, Theme::light(), line.value("title"), paper},
                      progress);
        });

    QJsonArray results;
    QList<QStringList> table{{Text::tr("Solver"), Text::tr("State"), Text::tr("Visited"),
                              Text::tr("Peak frontier"), Text::tr("Moves"), Text::tr("Cost"),
                              Text::tr("Seconds")}};
    QStringList routes;
    QList<QList<QStringList>> stepTables;
    bool allFound = true;
    for (const SolverChoice &solver : solvers) {
        QElapsedTimer clock;
        clock.start();
        const Solution solution =
            solve(loaded.maze, solver, order, terminalProgress(solver.shortName()));
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        allFound = allFound && solution.isFound();
        if (line.has("json")) {
            QJsonObject result = jsonOfSolution(solver, solution, seconds, line.has("route"));
            if (line.has("trace"))
                result.insert(u"trace", traceOf(loaded.maze, solver, order, solution));
            results.append(result);
            continue;
        }
        if (solution.trace && solution.trace->fault)
            routes.append(
                QStringLiteral("%1: %2").arg(solver.shortName(), solution.trace->fault->text()));
        if (line.has("trace"))
            stepTables.append(stepTableOf(loaded.maze, solver, order));
        if (line.has("route") && solution.isFound())
            routes.append(QStringLiteral("%1: %2").arg(
                solver.text(), QLatin1String(solution.route->letters().c_str())));
        table.append(rowOfSolution(solver, solution, seconds));
    }

    if (line.has("json")) {
        QJsonObject json = loaded.json();
        json.insert(u"results", results);
        printJson(json);
    } else {
        print(loaded.heading());
        printTable(table, 2);
        std::for_each(routes.cbegin(), routes.cend(), print);
        for (qsizetype index = 0; index < stepTables.size(); ++index) {
            print(u'\n' + solvers[index].name());
            printTable(stepTables[index], 3);
        }
    }
    return allFound ? 0 : 1;
}
