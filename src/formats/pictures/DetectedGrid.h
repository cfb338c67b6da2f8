#pragma once

#include "core/Error.h"
#include "core/Limits.h"
#include "formats/Candidate.h"
#include "formats/pictures/Lattice.h"

/// The grid that was found in a picture.
struct DetectedGrid
{
    Lattice columns;
    Lattice rows;

    Grid grid() const { return checkedGrid(columns.cells, rows.cells); }
};

/// Takes each square of the grid as a cell: all wall, or all floor. Throws Error.
Candidate readBlocks(const WallBitmap &bitmap, const QRect &area, const DetectedGrid &lines);
/// Takes the lines of the grid as the places of walls. Throws Error.
Candidate readDrawnWalls(const WallBitmap &bitmap, const DetectedGrid &lines,
                         const Progress &progress);

/// Any picture is a grid of pixels. It is a maze of blocks only if its walls are often one block
/// thick and, where blocks are only a few pixels, its corridors too.
bool isMadeOfSingleBlocks(const Maze &maze, double pitch);

Error notOnAGrid();
Error noOuterWall();
