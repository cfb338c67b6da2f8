#include "search/Estimate.h"

#include "search/frontiers/BucketQueue.h"

#include <cmath>

Estimate::Estimate(const Maze &maze, const SolverSettings &settings)
    : m_heuristic(settings.heuristic)
    , m_weight(settings.weight)
    , m_moves(maze)
    , m_geometry(maze.grid())
{
    if (m_heuristic != Heuristic::Euclidean)
        return;
    for (const Cell goal : maze.goals())
        m_goals.push_back(placeOf(goal));
    std::sort(m_goals.begin(), m_goals.end(), [](QPointF a, QPointF b) { return a.x() < b.x(); });

    // Lines are measured in the longest move, so that they never overestimate. The first two cells
    // of each row or ring have moves of every length.
    const Grid &grid = maze.grid();
    double longest = 0;
    for (int y = 0; !grid.isManhattan() && grid.contains({0, y}); ++y) {
        for (int x = 0; x < std::min(2, grid.rowLength(y)); ++x) {
            const Cell cell = grid.cellAt({x, y});
            for (const Direction side : grid.inward({x, y}))
                longest = std::max(
                    longest, QLineF(placeOf(cell), placeOf(grid.neighbour(cell, side))).length());
        }
    }
    m_longestMove = longest > 0 ? longest : 1;
}

QPointF Estimate::placeOf(Cell cell) const
{
    const Grid &grid = m_geometry.grid();
    return grid.isManhattan() ? QPointF(grid.pointOf(cell)) : m_geometry.centreOf(cell);
}

double Estimate::straightLine(Cell cell) const
{
    const QPointF place = placeOf(cell);
    double nearest = std::numeric_limits<double>::infinity();
    const auto tryAlong = [&](auto goal, auto end) {
        for (; goal != end && (goal->x() - place.x()) * (goal->x() - place.x()) < nearest; ++goal)
            nearest = std::min(nearest, QPointF::dotProduct(*goal - place, *goal - place));
    };
    const auto right = std::partition_point(m_goals.begin(), m_goals.end(),
                                            [&](QPointF goal) { return goal.x() < place.x(); });
    tryAlong(right, m_goals.end());
    tryAlong(std::make_reverse_iterator(right), m_goals.rend());
    // Cut to a multiple of a power of two, so that sums are exact and mirror images tie.
    constexpr double fineness = 1 << 20;
    return double(qint64(std::sqrt(nearest) / m_longestMove * fineness + 0.001)) / fineness;
}

std::vector<qint32> costsToGoal(const Maze &maze, const Progress &progress)
{
    std::vector<qint32> costs(maze.grid().cellCount(), -1);
    BucketQueue<Serve::Oldest> queue(CellData::highestCost);
    qint64 waiting = maze.goals().size();
    for (const Cell goal : maze.goals())
        queue.add(0, CellWithParent(goal));
    for (qint64 taken = 0; waiting > 0; --waiting) {
        const Cell cell = queue.take().cell();
        if (costs[cell] >= 0)
            continue;
        if (++taken % 65536 == 0)
            progress.report(taken, maze.freeCells());
        costs[cell] = qint32(queue.lowestKey());
        for (const Direction side : maze.exits(cell)) {
            if (const Cell next = maze.neighbour(cell, side); costs[next] < 0) {
                queue.add(costs[cell] + maze.cost(cell), CellWithParent(next));
                ++waiting;
            }
        }
    }
    return costs;
}
