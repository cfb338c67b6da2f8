#pragma once

#include "core/Geometry.h"
#include "core/Progress.h"
#include "search/GoalDistance.h"
#include "search/SolverSettings.h"

/// The estimate h of what is left from a cell, by a solver's heuristic, and f = g + weight × h.
class Estimate
{
public:
    Estimate(const Maze &maze, const SolverSettings &settings);

    double h(Cell cell) const
    {
        if (m_heuristic == Heuristic::Moves)
            return m_moves.from(cell);
        return m_heuristic == Heuristic::Zero ? 0 : straightLine(cell);
    }
    /// Exact up to its one division, so that what is equal on paper is a tie here.
    double f(qint64 g, Cell cell) const
    {
        return (double(g * SolverSettings::wholeWeight) + m_weight * h(cell))
               / SolverSettings::wholeWeight;
    }

private:
    double straightLine(Cell cell) const;
    QPointF placeOf(Cell cell) const;

    Heuristic m_heuristic;
    int m_weight;
    GoalDistance m_moves;
    Geometry m_geometry;
    std::vector<QPointF> m_goals; ///< from left to right
    double m_longestMove = 1;
};

/// The least cost from each cell to a goal, or -1 where there is no way: what h must not exceed.
std::vector<qint32> costsToGoal(const Maze &maze, const Progress &progress);
