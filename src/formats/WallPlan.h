#pragma once

#include "core/Maze.h"

/// Collects what a file says about each side of each cell, which may not agree, into a sound maze.
class WallPlan
{
public:
    explicit WallPlan(const Grid &grid)
        : m_grid(grid)
        , m_squares(walledSquares(grid))
    {
    }

    void set(Cell cell, Square square) { m_squares[cell] = square; }

    struct Built
    {
        Maze maze;
        QList<Cell> gaps;         ///< a cell for each open side on the border
        qint64 disagreements = 0; ///< walls that only one side has; they stand
    };
    Built build() &&;

private:
    Grid m_grid;
    QList<Square> m_squares;
};
