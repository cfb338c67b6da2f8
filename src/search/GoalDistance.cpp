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

// A distance transform: one sweep carries distances right and down, a second left and up.
void GoalDistance::tabulate()
{
    m_table.assign(m_grid.cellCount(), std::numeric_limits<std::uint16_t>::max());
    for (const QPoint goal : m_goals)
        m_table[m_grid.cellAt(goal)] = 0;
    const auto relax = [this](Cell cell, DirectionSet sides) {
        for (const Direction side : sides &m_grid.inward(m_grid.pointOf(cell)))
            m_table[cell] = std::uint16_t(
                std::min<int>(m_table[cell], m_table[m_grid.neighbour(cell, side)] + 1));
    };
    for (Cell cell = 0; cell < m_grid.cellCount(); ++cell)
        relax(cell, DirectionSet(Direction::North) | Direction::West);
    for (Cell cell = m_grid.cellCount() - 1; cell >= 0; --cell)
        relax(cell, DirectionSet(Direction::South) | Direction::East);
}
