#include "search/GoalDistance.h"

GoalDistance::GoalDistance(const Maze &maze)
    : m_grid(maze.grid())
{
    constexpr std::size_t fewGoals = 8;
    for (const Cell goal : maze.goals())
        m_goals.push_back(m_grid.pointOf(goal));
    if (m_goals.size() > fewGoals)
        tabulate();
}

// A distance transform: one sweep carries distances on to later cells, a second back to earlier
// ones. That is all for squares; on other shapes a shortest way may turn more often.
void GoalDistance::tabulate()
{
    m_table.assign(m_grid.surfaceCount(), std::numeric_limits<std::uint16_t>::max());
    for (const QPoint goal : m_goals)
        m_table[m_grid.cellAt(goal)] = 0;
    bool hasChanged = false;
    const auto relax = [&](Cell cell) {
        int least = m_table[cell];
        for (const Direction side : m_grid.inward(m_grid.pointOf(cell)))
            least = std::min(least, m_table[m_grid.neighbour(cell, side)] + 1);
        hasChanged |= std::exchange(m_table[cell], std::uint16_t(least)) != least;
    };
    do {
        hasChanged = false;
        for (Cell cell = 0; cell < m_grid.surfaceCount(); ++cell)
            relax(cell);
        for (Cell cell = m_grid.surfaceCount() - 1; cell >= 0; --cell)
            relax(cell);
    } while (hasChanged && !m_grid.isManhattan());
}
