#pragma once

#include "core/Error.h"
#include "core/Limits.h"
#include "formats/FoundEnds.h"
#include "formats/Lattice.h"

/// The grid that was found in a picture.
struct Mesh
{
    Lattice columns;
    Lattice rows;

    Grid grid() const { return checkedGrid(columns.cells, rows.cells); }
};

/// The walls of a picture, and the rules for its ends.
struct Sighting
{
    Maze maze;
    QString note;
    QList<FoundEnds> ends;
};

/// Takes each square of the mesh as a cell: all wall, or all floor. Throws Error.
Sighting readBlocks(const Ink &ink, const QRect &area, const Mesh &mesh);
/// Takes the lines of the mesh as the places of walls. Throws Error.
Sighting readDrawnWalls(const Ink &ink, const Mesh &mesh, const Progress &progress);

Error notOnAGrid();
Error noOuterWall();
