#include "arguments/CommandLine.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/LoadedMaze.h"
#include "core/Catalogue.h"
#include "files/ExperimentFiles.h"
#include "search/Solution.h"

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
    return result;
}

QStringList rowOfSolution(const SolverChoice &solver, const Solution &solution, double seconds)
{
    const bool found = solution.isFound();
    const QString none = QStringLiteral("-");
    return {solver.text(),
            found                                 ? Text::tr("Finished")
            : solution.outcome == Outcome::GaveUp ? Text::tr("Gave up")
                                                  : Text::tr("No route"),
            Text::number(solution.counters.visited),
            Text::number(solution.counters.peakFrontier),
            found ? Text::number(solution.route->length()) : none,
            found ? Text::number(solution.cost) : none,
            QLocale().toString(seconds, 'f', 6)};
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
    line.addOrder();
    line.add("route", Text::tr("Give the route, as a letter for each move."));
    line.add("json", Text::tr("Print JSON."));
    if (!line.parse(arguments))
        return 0;
    const QList<SolverChoice> solvers =
        solversFromText(line.value("solver", QStringLiteral("bfs")));
    const NeighbourOrder order = line.order();
    const LoadedMaze loaded = LoadedMaze::from(line.source());

    requireOrdersSuit(loaded.maze.grid(), order, solvers);

    QJsonArray results;
    QList<QStringList> table{{Text::tr("Solver"), Text::tr("State"), Text::tr("Visited"),
                              Text::tr("Peak frontier"), Text::tr("Moves"), Text::tr("Cost"),
                              Text::tr("Seconds")}};
    QStringList routes;
    bool allFound = true;
    for (const SolverChoice &solver : solvers) {
        QElapsedTimer clock;
        clock.start();
        const Solution solution =
            solve(loaded.maze, solver, order, terminalProgress(solver.shortName()));
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        allFound = allFound && solution.isFound();
        if (line.has("json"))
            results.append(jsonOfSolution(solver, solution, seconds, line.has("route")));
        else if (line.has("route") && solution.isFound())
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
    }
    return allFound ? 0 : 1;
}
