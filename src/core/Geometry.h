#pragma once

#include "core/Grid.h"

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

/// A side of a cell, running clockwise round it: a line, or an arc about the middle of the frame.
struct Edge
{
    QPointF from;
    QPointF to;
    double radius = 0; ///< 0 for a line
    double angle = 0;  ///< of `from`, in radians clockwise from the right
    double sweep = 0;

    /// The point at a share of the way along.
    QPointF at(double share) const;
    double distanceTo(QPointF place) const;
};

/// Where the cells of a grid lie. Places are in units of about one cell, from the top left of a
/// frame of whole units that has the maze in its middle.
class Geometry
{
public:
    /// How many whole units make one.
    static constexpr int fineness = 1000;

    /// Cells with consecutive numbers.
    struct Range
    {
        Cell first;
        Cell end;
    };

    explicit Geometry(const Grid &grid);

    const Grid &grid() const { return m_grid; }
    QSize frame() const { return m_frame; }
    QPointF middle() const { return QPointF(m_frame.width(), m_frame.height()) / 2; }

    QPointF centreOf(Cell cell) const;
    /// How wide a marker may be and still clear the walls.
    double markerSize() const { return m_grid.isSquare() ? 1 : 0.72; }
    /// The corner of a unit square round the centre, as a Projection takes it.
    QPointF anchorOf(Cell cell) const { return centreOf(cell) - QPointF(0.5, 0.5); }
    Edge edgeOf(Cell cell, Direction side) const;
    QPointF doorOf(Cell cell, Direction side) const { return edgeOf(cell, side).at(0.5); }
    /// The way from the centre to a door, with length 1.
    QPointF bearingOf(Cell cell, Direction side) const;
    /// Of some sides, the one whose bearing is most like `way`. There must be one.
    Direction sideToward(Cell cell, DirectionSet among, QPointF way) const;

    /// The cell of the surface at a place.
    std::optional<Cell> cellAt(QPointF place) const;
    /// At least the cells of the surface that touch an area.
    std::vector<Range> cellsIn(const QRectF &area) const;

    /// The centre and the frame in whole numbers, for what a seed must give alike everywhere.
    QPoint wholeCentreOf(Cell cell) const;
    QSize wholeFrame() const { return m_frame * fineness; }
    bool isRound() const { return m_grid.shape() == Shape::Circle; }

private:
    /// In whole units, for the shapes that have rows.
    QPoint centreInRow(QPoint point) const;
    Edge edgeOfRing(QPoint point, Direction side) const;
    std::optional<Cell> cellInRings(QPointF place) const;
    std::vector<Range> cellsOfRingsIn(const QRectF &area) const;

    Grid m_grid;
    QPoint m_pitch;  ///< between columns and between rows, in whole units
    QPoint m_corner; ///< of the maze in its frame, likewise
    QSize m_frame;
};

/// The size of a maze of that shape whose frame is about so large.
QSize sizeToFill(QSize frame, Shape shape);
