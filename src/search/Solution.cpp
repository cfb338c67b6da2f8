#include "search/Solution.h"

#include "core/Limits.h"

Solution solve(const Maze &maze, const SolverInfo &solver, NeighbourOrder order,
               const Progress &progress)
{
    requireMemory(qint64(maze.grid().cellCount()) * 2);
    const std::unique_ptr<Solver> engine = solver.create(maze, order);
    engine->finish(maze.freeCells(), progress);
    Solution solution{engine->outcome(), engine->steps(), engine->counters(), nullptr, 0};
    if (solution.isFound()) {
        solution.route = std::make_shared<const Route>(*engine->route());
        solution.cost = solution.route->cost(maze);
    }
    return solution;
}
