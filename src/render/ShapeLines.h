#pragma once

#include "render/MazePicture.h"

#include <QVarLengthArray>

// The lines of a maze that is not of plain squares, in places of its frame. Screen and paper draw
// the same ones.

/// The corridors of a weave keep so far from the edges of their cells.
inline constexpr double weaveInset = 0.16;

using Edges = QVarLengthArray<Edge, 16>;

/// The walls that a cell draws. One that two cells share is drawn by only one of them.
Edges wallsOf(const MazePicture &picture, const Geometry &geometry, Cell cell);
/// Calls `visit(cell, outline)` for the floor of a cell, and for the ends of a tunnel under it.
void forFloorsOf(const Maze &maze, const Geometry &geometry, Cell cell,
                 const std::function<void(Cell, const Edges &)> &visit);

/// No route gets from a place into an area with fewer moves.
qint64 leastMovesTo(const QRectF &area, QPointF from);

/// A piece of a route: a quadratic curve.
struct Bend
{
    QPointF from, control, to;

    QPointF at(double share) const
    {
        return from * (1 - share) * (1 - share) + control * 2 * share * (1 - share)
               + to * share * share;
    }
};

/// Calls `visit` for the pieces of a route in and round an area. It runs in and out through the
/// picture's openings, and is broken where it goes under a crossing.
void forBendsIn(const MazePicture &picture, const Route &route, const QRectF &area,
                const std::function<void(const Bend &)> &visit);
