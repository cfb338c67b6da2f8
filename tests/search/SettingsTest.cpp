#include "search/Estimate.h"
#include "search/SearchRule.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

namespace {

NeighbourOrder someOrder(const Maze &maze, quint32 seed)
{
    const std::vector<NeighbourOrder> orders = NeighbourOrder::choices(maze.grid().sideCount());
    return orders[seed / 5 % orders.size()];
}

QList<QPoint> traceOf(Solver &solver, const Grid &grid)
{
    QList<QPoint> visited;
    while (!solver.isDone()) {
        solver.advance(1);
        visited.append(grid.pointOf(solver.current()));
    }
    return visited;
}

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void everySettingMatchesTheOracleOnAllShapes_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"bfs:goal=found",
                                 "dfs:goal=found",
                                 "dfs:mark=found",
                                 "dfs:goal=found:mark=found",
                                 "dfs:limit=999",
                                 "dfs:goal=found:mark=found:limit=999",
                                 "ucs",
                                 "dijkstra:ties=newest",
                                 "dijkstra:ties=oldest",
                                 "astar:ties=newest",
                                 "astar:ties=oldest",
                                 "astar:heuristic=euclidean",
                                 "astar:heuristic=zero",
                                 "astar:weight=0",
                                 "astar:weight=1.3",
                                 "astar:heuristic=euclidean:weight=5:ties=oldest",
                                 "greedy:ties=oldest",
                                 "greedy:heuristic=euclidean",
                                 "greedy:heuristic=zero",
                                 "iddfs",
                                 "idastar",
                                 "idastar:heuristic=euclidean",
                                 "idastar:heuristic=zero"})
            QTest::newRow(text) << QString(text);
    }
    void everySettingMatchesTheOracleOnAllShapes()
    {
        QFETCH(const QString, text);
        const SolverChoice choice = SolverChoice::fromText(text);
        QCOMPARE(choice.text(), text);
        for (quint32 seed = 0; seed < 2000; ++seed) {
            const Maze maze = untidyShapedMaze(seed);
            const NeighbourOrder order = someOrder(maze, seed);
            // Off squares, a straight line has no plain definition: the next test checks it.
            std::vector<double> h;
            if (text.contains("euclidean") && !maze.grid().isManhattan()) {
                const Estimate estimate(maze, choice.settings);
                for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
                    h.push_back(estimate.h(cell));
            }
            const OracleSearch expected = oracleSearch(maze, text, order.letters(), h);
            const auto solver = choice.info->create(maze, choice.settingsIn(order));
            VERIFY_FOR(seed, traceOf(*solver, maze.grid()) == expected.visited);
            VERIFY_FOR(seed,
                       solver->outcome() == (expected.found ? Outcome::Found : Outcome::NoRoute));
            VERIFY_FOR(seed, solver->counters().peakFrontier == expected.peakFrontier);
            VERIFY_FOR(seed, !expected.found || solver->route()->letters() == expected.route);
        }
    }

    void aStraightLineNeverOverestimatesAndIsNotFarBelow()
    {
        for (quint32 seed = 0; seed < 500; ++seed) {
            Maze open = Maze::empty(untidyShapedMaze(seed).grid());
            open.setGoals({Cell(seed % quint32(open.grid().surfaceCount()))});
            const Estimate estimate(open, {.heuristic = Heuristic::Euclidean});
            for (const auto &[cell, moves] : oracleDistances(open, open.goals().first())) {
                VERIFY_FOR(seed, estimate.h(cell) <= double(moves));
                VERIFY_FOR(seed, estimate.h(cell) >= 0.3 * double(moves));
            }
        }
    }

    void costsToTheGoalAreTheLeast()
    {
        for (quint32 seed = 0; seed < 100; ++seed) {
            Maze maze = untidyShapedMaze(seed);
            const std::vector<qint32> costs = costsToGoal(maze, {});
            for (Cell cell = 0; cell < maze.grid().cellCount(); cell += 3) {
                maze.setStart(cell);
                QCOMPARE(costs[cell], oracleBest(maze, Weigh::Cost).value_or(-1));
            }
        }
    }

    void weightedAStarStaysWithinItsWeightOfTheBestCost()
    {
        int dearer = 0;
        for (quint32 seed = 0; seed < 4000; ++seed) {
            const Maze maze = untidyShapedMaze(seed);
            const SolverChoice choice(solverById("astar"), {.heuristic = Heuristic(seed / 5 % 2),
                                                            .weight = int(seed % 61)});
            const Comparison race = compare(maze, {choice}, {}, {}, nullptr);
            const Solution &solution = race.solutions.front();
            const std::optional<qint64> best = oracleBest(maze, Weigh::Cost);
            VERIFY_FOR(seed, solution.isFound() == best.has_value());
            VERIFY_FOR(seed, solution.steps == solution.counters.visited);
            VERIFY_FOR(seed, race.leastCost == best.value_or(0));
            VERIFY_FOR(seed,
                       10 * solution.cost <= std::max(10, choice.settings.weight) * race.leastCost);
            dearer += int(solution.cost > race.leastCost);
        }
        QVERIFY(dearer > 30);
    }

    void aLimitFindsARouteExactlyWhereOneLiesWithinIt()
    {
        int neededSecondRound = 0;
        for (quint32 seed = 0; seed < 6000; ++seed) {
            const Maze maze = untidyShapedMaze(seed);
            const int limit = int(seed / 5 % 16);
            const QString text = QString("dfs:limit=%1").arg(limit)
                                 + (seed % 3 == 0 ? ":mark=found" : "")
                                 + (seed % 7 < 2 ? ":goal=found" : "");
            const Solution solution = solve(maze, SolverChoice::fromText(text));
            const std::optional<qint64> fewest = oracleBest(maze);
            const auto distances = oracleDistances(maze, maze.start());
            const bool isCutOff =
                std::any_of(distances.begin(), distances.end(),
                            [&](const auto &each) { return each.second > limit; });
            VERIFY_FOR(seed, solution.outcome
                                 == (fewest && *fewest <= limit ? Outcome::Found
                                     : isCutOff                 ? Outcome::GaveUp
                                                                : Outcome::NoRoute));
            if (!solution.isFound())
                continue;
            VERIFY_FOR(seed, solves(*solution.route, maze) && solution.route->length() <= limit);
            const OracleSearch plain =
                oracleSearch(maze, text, NeighbourOrder(maze.grid().sideCount()).letters());
            VERIFY_FOR(seed, !plain.found || solution.steps == plain.visited.size());
            neededSecondRound += int(!plain.found);
        }
        QVERIFY(neededSecondRound > 30);
    }

    void roundsAreNotExponentialAndStateTheirLimit()
    {
        // Round d of an open square visits the cells within d moves, once each.
        const Solution solution = solve(Maze::empty(Grid(40, 40)), solverById("iddfs"));
        QCOMPARE(solution.route->length(), 78);
        QVERIFY(solution.steps <= 79 * 1600 && solution.steps > solution.counters.visited);
        VERIFY_REFUSED(solve(Maze::empty(Grid(251, 250)), solverById("idastar")), "62");
    }

    void settingsAreNamedAndMistakesRefused()
    {
        QCOMPARE(SolverChoice::fromText("astar:weight=2").shortName(), "A* ×2");
        QCOMPARE(SolverChoice::fromText("astar:ties=oldest:weight=1.5").shortName(),
                 "A* ×1.5 (oldest first)");
        QCOMPARE(SolverChoice::fromText("astar:weight=1:heuristic=manhattan").text(), "astar");
        QCOMPARE(SolverChoice::fromText("astar:weight=2:ties=oldest")
                     .changedTo(solverById("greedy"))
                     .text(),
                 "greedy:ties=oldest");
        VERIFY_REFUSED(SolverChoice::fromText("greedy:weight=2"), "heuristic, ties, order");
        VERIFY_REFUSED(SolverChoice::fromText("dfs:mark=seen"), "taken, found");
        for (const char *weight : {"1.25", "-1", "101", "nan", ""})
            VERIFY_REFUSED(SolverChoice::fromText(QString("astar:weight=") + weight), "in tenths");
        VERIFY_REFUSED(SolverChoice::fromText("dfs:limit=-1"), "not a limit");
    }

    void theRuleAllowsWhatAnyTieRuleTakes()
    {
        const QList<SolverChoice> solvers =
            solversFromText("bfs,dfs,dfs:mark=found,dijkstra:ties=newest,astar,astar:ties=oldest,"
                            "astar:weight=3:heuristic=euclidean,greedy,greedy:ties=oldest");
        for (quint32 seed = 0; seed < 3000; ++seed) {
            const Maze maze = untidyShapedMaze(seed);
            const SolverChoice &choice = solvers[seed % solvers.size()];
            SearchRule rule(maze, *SearchRule::demandOf(choice), choice.settings);
            const auto solver = choice.info->create(maze, choice.settingsIn(someOrder(maze, seed)));
            while (!solver->isDone()) {
                solver->advance(1);
                VERIFY_FOR(seed,
                           rule.standingOf(solver->current()) == SearchRule::Standing::Allowed);
                rule.visit(solver->current());
            }
        }
    }

    void theRuleRefusesTheRest()
    {
        using Standing = SearchRule::Standing;
        SearchRule rule(Maze::empty(Grid(3, 3)), SearchRule::Demand::FewestMoves);
        rule.visit(0);
        rule.visit(1);
        QCOMPARE(rule.standingOf(3), Standing::Allowed);
        QCOMPARE(rule.standingOf(2), Standing::Outranked);
        QCOMPARE(rule.standingOf(1), Standing::Visited);
        QCOMPARE(rule.standingOf(8), Standing::NotFound);
    }
};

MAZERACE_TEST(SettingsTest, QCoreApplication)
#include "SettingsTest.moc"
