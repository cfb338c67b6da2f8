#pragma once

#include "core/NeighbourOrder.h"
#include "core/Rings.h"

#include <QPoint>
#include <QRect>
#include <QSize>

/// A cell's number, in reading order from 0.
using Cell = std::int32_t;

constexpr QPoint stepOf(Direction direction)
{
    constexpr std::array steps{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    return steps[indexOf(direction)];
}

/// A weave is squares in two layers: below each lies a cell that exists only at a crossing.
enum class Shape : std::uint8_t { Square, Hexagon, Triangle, Circle, Weave };

/// How cells are numbered, and which lie next to each other. A cell's point is its place in its row
/// or ring, and that row or ring. docs/shapes.md has the definitions.
class Grid
{
public:
    Grid()
        : Grid(1, 1)
    {
    }
    /// A circle has its number of rings as its width and its height.
    explicit Grid(QSize size, Shape shape = Shape::Square);
    Grid(int width, int height)
        : Grid(QSize(width, height))
    {
    }

    Shape shape() const { return m_shape; }
    bool isSquare() const { return m_shape == Shape::Square; }
    bool hasTunnels() const { return m_shape == Shape::Weave; }
    /// Whether a side leads the same number of cells on from every cell.
    bool hasFixedOffsets() const { return m_shape <= Shape::Triangle; }
    /// Whether distance() is the Manhattan distance between points.
    bool isManhattan() const { return isSquare() || hasTunnels(); }
    int sideCount() const { return m_sideCount; }

    int width() const { return m_width; }
    int height() const { return m_height; }
    QSize size() const { return {m_width, m_height}; }
    QRect rect() const { return {0, 0, m_width, m_height}; }
    Cell cellCount() const { return hasTunnels() ? 2 * m_surfaceCount : m_surfaceCount; }
    /// The cells that have points of their own come first.
    Cell surfaceCount() const { return m_surfaceCount; }
    Cell surfaceOf(Cell cell) const { return cell < m_surfaceCount ? cell : cell - m_surfaceCount; }
    Cell below(Cell cell) const { return cell + m_surfaceCount; }

    int rowLength(int y) const;
    bool contains(QPoint point) const
    {
        return point.x() >= 0 && point.y() >= 0
               && point.y() < m_height + int(m_shape == Shape::Circle)
               && point.x() < rowLength(point.y());
    }
    /// Only for a shape whose rows are equally long.
    Cell cellAt(int x, int y) const { return y * m_width + x; }
    Cell cellAt(QPoint point) const
    {
        if (m_shape == Shape::Circle)
            return Cell(Rings::first(point.y())) + point.x();
        return cellAt(point.x(), point.y()) - (m_shape == Shape::Hexagon ? point.y() / 2 : 0);
    }
    QPoint pointOf(Cell cell) const
    {
        return isSquare() ? squarePointOf(cell) : otherPointOf(cell);
    }
    /// Only for the surface of a shape whose rows are equally long.
    QPoint squarePointOf(Cell cell) const
    {
        // A multiplication in place of a slow division; exact for every size within the limits.
        const int y = int(std::uint64_t(cell) * m_reciprocal >> reciprocalBits);
        return {cell - y * m_width, y};
    }

    Cell offset(Direction side) const { return m_offsets[indexOf(side)]; }
    /// The neighbour must exist. It is on the surface: Maze::neighbour() knows the tunnels.
    Cell neighbour(Cell cell, Direction side) const
    {
        if (hasFixedOffsets()) [[likely]]
            return cell + offset(side);
        return hasTunnels() ? surfaceOf(cell) + offset(side)
                            : Rings::around(cell).cells[indexOf(side)];
    }
    /// The side of that neighbour which faces the cell.
    Direction wayBack(Cell cell, Direction side) const
    {
        if (m_sideCount == 4) [[likely]]
            return opposite(side);
        return m_shape == Shape::Circle ? Rings::around(cell).waysBack[indexOf(side)]
                                        : Direction((indexOf(side) + 3) % 6);
    }
    /// Both for all sides at once, whether they lead to a cell or not.
    Q_ALWAYS_INLINE Rings::Around around(Cell cell) const
    {
        if (m_shape == Shape::Circle)
            return Rings::around(cell);
        Rings::Around all{};
        for (int side = 0; side < mostSides; ++side) {
            all.cells[side] = surfaceOf(cell) + m_offsets[side];
            all.waysBack[side] = wayBack(cell, Direction(side));
        }
        return all;
    }
    /// The side by which a line goes on through that neighbour, if there is one.
    DirectionSet straightOn(Cell cell, Direction side) const;
    /// All sides of a cell, those on the border too.
    DirectionSet sides(QPoint point) const;
    /// The sides that lead to another cell.
    DirectionSet inward(QPoint point) const
    {
        return isManhattan() ? withinRectangle(point) : otherInward(point);
    }

    /// The number of moves between two cells if there were no walls.
    int distance(QPoint a, QPoint b) const
    {
        return isManhattan() ? (a - b).manhattanLength() : otherDistance(a, b);
    }
    /// No distance is greater.
    int distanceBound() const { return m_width + m_height * (m_shape == Shape::Triangle ? 2 : 1); }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    static constexpr int reciprocalBits = 44;

    DirectionSet withinRectangle(QPoint point) const
    {
        return DirectionSet::of(point.y() > 0, point.x() < m_width - 1, point.y() < m_height - 1,
                                point.x() > 0);
    }
    QPoint otherPointOf(Cell cell) const;
    DirectionSet otherInward(QPoint point) const;
    int otherDistance(QPoint a, QPoint b) const;

    int m_width;
    int m_height;
    Cell m_surfaceCount;
    Shape m_shape;
    std::uint8_t m_sideCount = 4;
    std::array<Cell, mostSides> m_offsets;
    std::uint64_t m_reciprocal;
};

/// The cells that a grid of that size would have on its surface.
qint64 surfaceCountOf(QSize size, Shape shape);
