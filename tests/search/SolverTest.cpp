#include "generate/Recipe.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <set>

namespace {

std::vector<Cell> listedFrontier(const Solver &solver)
{
    std::vector<Cell> cells;
    solver.listFrontier([&](const FrontierEntry &entry) {
        if (std::find(cells.begin(), cells.end(), entry.found.cell()) == cells.end())
            cells.push_back(entry.found.cell());
        return true;
    });
    return cells;
}

NeighbourOrder orderFor(quint32 seed)
{
    return NeighbourOrder::all()[seed % 24];
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void frontierSearchesMatchTheOracleCellByCell_data() { addRowForEach(allSolvers().first(5)); }
    void frontierSearchesMatchTheOracleCellByCell()
    {
        QFETCH(const QString, id);
        for (quint32 seed = 0; seed < 2000; ++seed) {
            const Maze maze = untidyMaze(seed);
            const OracleSearch expected = oracleSearch(maze, id, orderFor(seed).letters());
            const auto solver = solverById(id).create(maze, {orderFor(seed)});
            QList<QPoint> visited;
            while (!solver->isDone()) {
                solver->advance(1);
                visited.append(maze.grid().pointOf(solver->current()));
            }
            VERIFY_FOR(seed, visited == expected.visited);
            QCOMPARE(solver->counters().visited, expected.visited.size());
            QCOMPARE(solver->counters().peakFrontier, expected.peakFrontier);
            QCOMPARE(solver->outcome(), expected.found ? Outcome::Found : Outcome::NoRoute);
            VERIFY_FOR(seed, !expected.found || solver->route()->letters() == expected.route);
        }
    }

    void keepsItsGuarantee_data() { addRowForEach(allSolvers()); }
    void keepsItsGuarantee()
    {
        QFETCH(const QString, id);
        using Guarantee = SolverInfo::Guarantee;
        const SolverInfo &solver = solverById(id);
        int unsolvable = 0;
        for (quint32 seed = 0; seed < 4000; ++seed) {
            const Maze maze = untidyMaze(seed);
            const Solution solution = solve(maze, solver, orderFor(seed));
            const std::optional<qint64> fewestMoves = oracleBest(maze);
            unsolvable += int(!fewestMoves);
            if (solution.outcome == Outcome::GaveUp) {
                VERIFY_FOR(seed, solver.guarantee == Guarantee::None && !maze.isKnownPerfect());
                continue;
            }
            VERIFY_FOR(seed, solution.isFound() == fewestMoves.has_value());
            if (!solution.isFound())
                continue;
            VERIFY_FOR(seed, solves(*solution.route, maze));
            VERIFY_FOR(seed, solution.counters.visited > solution.route->length());
            if (solver.guarantee == Guarantee::FewestMoves)
                QCOMPARE(solution.route->length(), *fewestMoves);
            if (solver.guarantee == Guarantee::LeastCost)
                QCOMPARE(solution.cost, *oracleBest(maze, Weigh::Cost));
        }
        QVERIFY(unsolvable > 100);
    }

    void singleStepsEqualOneAdvance_data() { addRowForEach(allSolvers()); }
    void singleStepsEqualOneAdvance()
    {
        QFETCH(const QString, id);
        for (quint32 seed = 0; seed < 150; ++seed) {
            const Maze maze = untidyMaze(seed);
            Recording recording(maze, solve(maze, solverById(id)).steps);
            const auto stepped = solverById(id).createWatched(maze, {}, recording);
            for (Steps steps = 1; !stepped->isDone() && steps < 500; ++steps) {
                stepped->advance(1);
                const auto advanced = solverById(id).create(maze, {});
                advanced->advance(steps);
                QCOMPARE(advanced->steps(), steps);
                VERIFY_FOR(seed, advanced->counters() == stepped->counters());
                VERIFY_FOR(seed, advanced->route() == stepped->route());
                QCOMPARE(advanced->outcome(), stepped->outcome());
            }
        }
    }

    void marksCountersAndFrontierListAgree_data() { addRowForEach(allSolvers()); }
    void marksCountersAndFrontierListAgree()
    {
        QFETCH(const QString, id);
        for (quint32 seed = 0; seed < 300; ++seed) {
            const Maze maze = untidyMaze(seed);
            Recording recording(maze, solve(maze, solverById(id), orderFor(seed)).steps);
            const auto solver = solverById(id).createWatched(maze, {orderFor(seed)}, recording);
            while (!solver->isDone()) {
                const std::vector<Cell> waiting = listedFrontier(*solver);
                const auto count = [&](Mark mark) {
                    return std::count(recording.marks().begin(), recording.marks().end(), mark);
                };
                QCOMPARE(qint64(waiting.size()), solver->counters().frontier);
                QCOMPARE(count(Mark::Frontier), solver->counters().frontier);
                // A search in rounds marks cells as waiting that it has visited before.
                const auto waitingAgain =
                    std::count_if(waiting.begin(), waiting.end(),
                                  [&](Cell cell) { return recording.figures(cell).has_value(); });
                QCOMPARE(maze.grid().cellCount() - count(Mark::None) - count(Mark::Frontier)
                             + waitingAgain,
                         solver->counters().visited);
                solver->advance(1);
                VERIFY_FOR(seed, waiting.empty() || waiting.front() == solver->current());
            }
        }
    }

    void recordedDistancesAreDijkstrasLeastCosts()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            const Maze maze = untidyMaze(seed);
            Recording recording(maze, maze.grid().cellCount());
            solverById("dijkstra").createWatched(maze, {}, recording)->finish(1, {});
            for (const auto &[cell, distance] : oracleDistances(maze, maze.start(), Weigh::Cost)) {
                if (const auto figures = recording.figures(cell))
                    QCOMPARE(qint64(figures->distance), distance);
            }
            QCOMPARE(recording.figures(maze.start())->visit, 1U);
        }
    }

    void wallFollowerGivesUpOnAGoalAwayFromItsWall()
    {
        Maze maze = Maze::empty(Grid(5, 5));
        maze.setGoals({maze.grid().cellAt(2, 2)});
        const Solution solution = solve(maze, solverById("wall-follower"));
        QCOMPARE(solution.outcome, Outcome::GaveUp);
        QCOMPARE(solution.counters.visited, 16);
    }

    void gridFindsCoordinatesAtTheLimits()
    {
        for (const Grid &grid : {Grid(32000, 4000), Grid(4000, 32000), Grid(1, 32000),
                                 Grid(11313, 11313), Grid(31999, 4000)}) {
            for (int y = 0; y < grid.height(); ++y) {
                for (const int x : {0, grid.width() - 1})
                    QCOMPARE(grid.pointOf(grid.cellAt(x, y)), QPoint(x, y));
            }
        }
    }

    void unknownNamesAreRefusedWithTheChoices()
    {
        VERIFY_REFUSED(solverById("bsf"), "bfs, dfs, astar");
        VERIFY_REFUSED(orderFromText("NNSW"), "NESW");
        QCOMPARE(orderFromText("wnes").letters(), "WNES");
    }

    void aSolverKeepsAnOrderOfItsOwn()
    {
        const QList<SolverChoice> racers = solversFromText("dfs, DFS:Order=wnes");
        QCOMPARE(racers[1].text(), "dfs:order=WNES");
        QCOMPARE(racers[1].shortName(), "DFS (WNES)");
        const NeighbourOrder common = orderFromText("SENW");
        for (quint32 seed = 0; seed < 20; ++seed) {
            const Maze maze = untidyMaze(seed);
            const Comparison race = compare(maze, racers, common, {}, nullptr);
            QCOMPARE(race.solutions[0].steps, oracleSearch(maze, "dfs", "SENW").visited.size());
            QCOMPARE(race.solutions[1].steps, oracleSearch(maze, "dfs", "WNES").visited.size());
        }
        VERIFY_REFUSED(solversFromText("bfs:colour=red"),
                       "bfs has no setting “colour”. Its settings are: goal, order");
        VERIFY_REFUSED(solversFromText("bfs:order"), "is not an order");
    }
};

MAZERACE_TEST(SolverTest, QCoreApplication)
#include "SolverTest.moc"
