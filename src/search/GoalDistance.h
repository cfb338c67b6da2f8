#pragma once

#include "core/Maze.h"

#include <limits>
#include <vector>

/// The Manhattan distance to the nearest goal: the estimate h of A* and greedy best-first.
class GoalDistance
{
public:
    explicit GoalDistance(const Maze &maze);

    int from(Cell cell) const
    {
        if (!m_table.empty())
            return m_table[cell];
        const QPoint point = m_grid.pointOf(cell);
        int nearest = std::numeric_limits<int>::max();
        for (const QPoint goal : m_goals)
            nearest = std::min(nearest, (goal - point).manhattanLength());
        return nearest;
    }

    /// With a single goal, the moves that lower the distance by one. All others raise it by one.
    DirectionSet nearer(Cell cell) const
    {
        const QPoint gap = m_goals.front() - m_grid.pointOf(cell);
        return DirectionSet::of(0 > gap.y(), gap.x() > 0, gap.y() > 0, 0 > gap.x());
    }
    int toSingleGoal(Cell cell) const
    {
        return (m_goals.front() - m_grid.pointOf(cell)).manhattanLength();
    }
    bool hasSingleGoal() const { return m_goals.size() == 1; }

private:
    void tabulate();

    Grid m_grid;
    std::vector<QPoint> m_goals;
    std::vector<std::uint16_t> m_table; ///< only where there are too many goals to try each
};
