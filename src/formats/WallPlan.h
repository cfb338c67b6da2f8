#pragma once

#include "formats/Candidate.h"

/// Collects what a file says about each side of each cell, which may not agree, into a sound maze.
class WallPlan
{
public:
    explicit WallPlan(const Grid &grid)
        : m_grid(grid)
        , m_cellData(walledCells(grid))
    {
    }

    void set(Cell cell, CellData data) { m_cellData[cell] = data; }

    /// With the gaps in its outer wall. A wall that only one side has stands, with a note.
    Candidate build() &&;

private:
    Grid m_grid;
    QList<CellData> m_cellData;
};
