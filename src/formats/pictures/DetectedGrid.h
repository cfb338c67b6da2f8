#pragma once

#include "core/Error.h"
#include "core/Limits.h"
#include "formats/FoundEnds.h"
#include "formats/pictures/Lattice.h"

/// The grid that was found in a picture.
struct DetectedGrid
{
    Lattice columns;
    Lattice rows;

    Grid grid() const { return checkedGrid(columns.cells, rows.cells); }
};

/// The walls of a picture, and the rules for its ends.
struct DetectedMaze
{
    Maze maze;
    QString note;
    QList<FoundEnds> ends;
};

/// Takes each square of the lines as a cell: all wall, or all floor. Throws Error.
DetectedMaze readBlocks(const WallBitmap &bitmap, const QRect &area, const DetectedGrid &lines);
/// Takes the lines of the lines as the places of walls. Throws Error.
DetectedMaze readDrawnWalls(const WallBitmap &bitmap, const DetectedGrid &lines,
                            const Progress &progress);

Error notOnAGrid();
Error noOuterWall();
