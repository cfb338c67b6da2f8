#pragma once

#include "core/Grid.h"

#include <QBitArray>

/// The cells of a grid without tunnels that are to become maze.
class Region
{
public:
    /// With no bits, all cells are inside.
    Region(const Grid &grid = {}, QBitArray inside = {})
        : m_grid(grid)
        , m_inside(std::move(inside))
        , m_count(isWhole() ? grid.cellCount() : Cell(m_inside.count(true)))
    {
    }

    const Grid &grid() const { return m_grid; }
    Cell cellCount() const { return m_count; }
    bool contains(Cell cell) const { return isWhole() || m_inside.testBit(cell); }
    bool isWhole() const { return m_inside.isEmpty(); }
    bool isRectangle() const { return isWhole() && m_grid.isSquare(); }
    /// The sides of a cell that join it to others of the region.
    DirectionSet sidesWithin(Cell cell) const { return sidesWithin(cell, m_grid.pointOf(cell)); }
    DirectionSet sidesWithin(Cell cell, QPoint itsPoint) const;

    /// With the shortest bridges that make it one piece.
    Region joined() const;

private:
    Grid m_grid;
    QBitArray m_inside;
    Cell m_count;
};
