#pragma once

#include "core/Direction.h"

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

/// A rectangle of square cells: how they are numbered, and which lie next to each other.
class Grid
{
public:
    Grid()
        : Grid(1, 1)
    {
    }
    explicit Grid(QSize size)
        : Grid(size.width(), size.height())
    {
    }
    Grid(int width, int height)
        : m_width(width)
        , m_height(height)
        , m_offsets{-width, 1, width, -1}
        , m_reciprocal((std::uint64_t(1) << reciprocalBits) / width + 1)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    QSize size() const { return {m_width, m_height}; }
    QRect rect() const { return {0, 0, m_width, m_height}; }
    Cell cellCount() const { return m_width * m_height; }

    bool contains(QPoint point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < m_width && point.y() < m_height;
    }
    Cell cellAt(int x, int y) const { return y * m_width + x; }
    Cell cellAt(QPoint point) const { return cellAt(point.x(), point.y()); }
    QPoint pointOf(Cell cell) const
    {
        // A multiplication in place of a slow division; exact for every size within the limits.
        const int y = int(std::uint64_t(cell) * m_reciprocal >> reciprocalBits);
        return {cell - y * m_width, y};
    }

    Cell offset(Direction direction) const { return m_offsets[indexOf(direction)]; }
    /// The neighbour must exist.
    Cell neighbour(Cell cell, Direction direction) const { return cell + offset(direction); }
    /// The directions that stay inside the grid.
    DirectionSet inward(QPoint point) const
    {
        return DirectionSet::of(point.y() > 0, point.x() < m_width - 1, point.y() < m_height - 1,
                                point.x() > 0);
    }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    static constexpr int reciprocalBits = 44;

    int m_width;
    int m_height;
    std::array<Cell, 4> m_offsets;
    std::uint64_t m_reciprocal;
};
