#include "search/Solution.h"

#include "core/Limits.h"
#include "core/Parallel.h"
#include "search/Program.h"

Comparison compare(const Maze &maze, QList<SolverChoice> solvers, NeighbourOrder order,
                   const Progress &progress, QThreadPool *pool)
{
    // Dijkstra joins in only where none of the others is sure to find the least cost.
    const qsizetype asked = solvers.size();
    const qsizetype judge =
        std::find_if(solvers.cbegin(), solvers.cend(),
                     [&](const SolverChoice &solver) { return solver.findsLeastCost(maze); })
        - solvers.cbegin();
    if (judge == asked)
        solvers.append(solverById(QStringLiteral("dijkstra")));

    Comparison comparison{std::vector<Solution>(solvers.size())};
    forEachInParallel(pool, solvers.size(), {}, [&](qint64 index) {
        comparison.solutions[index] = solve(maze, solvers.at(index), order, progress);
    });
    comparison.leastCost = comparison.solutions[judge].cost;
    comparison.solutions.resize(asked);
    return comparison;
}

Solution solve(const Maze &maze, const SolverChoice &solver, NeighbourOrder order,
               const Progress &progress)
{
    if (solver.program) {
        const auto trace = std::make_shared<const Trace>(
            solver.program->run(maze, solver.orderIn(order), progress));
        return {trace->outcome,
                trace->steps(),
                trace->counters,
                trace->route,
                trace->route ? trace->route->cost(maze) : 0,
                trace};
    }
    requireMemory(qint64(maze.grid().cellCount()) * 2);
    const std::unique_ptr<Solver> engine = solver.info->create(maze, solver.settingsIn(order));
    engine->finish(solver.workOn(maze.freeCells()), progress);
    Solution solution{engine->outcome(), engine->steps(), engine->counters(), nullptr, 0};
    if (solution.isFound()) {
        solution.route = std::make_shared<const Route>(*engine->route());
        solution.cost = solution.route->cost(maze);
    }
    return solution;
}

bool isSolvable(const Maze &maze, const Progress &progress)
{
    return maze.isKnownPerfect() || solve(maze, allSolvers().front(), {}, progress).isFound();
}
