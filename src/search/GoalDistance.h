#pragma once

#include "core/Maze.h"

#include <limits>
#include <vector>

/// The moves to the nearest goal if there were no walls: the estimate h of A* and greedy
/// best-first.
class GoalDistance
{
public:
    explicit GoalDistance(const Maze &maze);

    int from(Cell cell) const
    {
        if (!m_table.empty())
            return m_table[m_grid.surfaceOf(cell)];
        const QPoint point = m_grid.pointOf(cell);
        int nearest = std::numeric_limits<int>::max();
        for (const QPoint goal : m_goals)
            nearest = std::min(nearest, m_grid.distance(goal, point));
        return nearest;
    }

    /// Whether there is one goal among plain squares, which the next two need.
    bool changesByOne() const { return m_goals.size() == 1 && m_grid.isSquare(); }
    /// The moves that lower the distance by one. All others raise it by one.
    DirectionSet nearer(Cell cell) const
    {
        const QPoint gap = m_goals.front() - m_grid.squarePointOf(cell);
        return DirectionSet::of(0 > gap.y(), gap.x() > 0, gap.y() > 0, 0 > gap.x());
    }
    int toSingleGoal(Cell cell) const
    {
        return (m_goals.front() - m_grid.squarePointOf(cell)).manhattanLength();
    }

private:
    void tabulate();

    Grid m_grid;
    std::vector<QPoint> m_goals;
    std::vector<std::uint16_t> m_table; ///< only where there are too many goals to try each
};
