#pragma once

#include "core/Grid.h"

/// A frontier's entry: a cell, and the way back to the cell that it was found from.
class CellWithParent
{
public:
    CellWithParent() = default;
    /// `wayBack` is one direction, or none for a cell where a search begins.
    explicit CellWithParent(Cell cell, DirectionSet wayBack = {})
        : m_bits(Bits(std::uint32_t(cell) << 4 | wayBack.bits()))
    {
    }

    Cell cell() const { return Cell(std::uint32_t(m_bits) >> 4); }
    DirectionSet wayBack() const { return DirectionSet::fromBits(std::uint32_t(m_bits)); }
    /// The same entry, `cells` further on in reading order.
    CellWithParent shifted(Cell cells) const
    {
        CellWithParent result;
        result.m_bits = Bits(std::uint32_t(m_bits) + (std::uint32_t(cells) << 4));
        return result;
    }

private:
    enum class Bits : std::uint32_t {};
    Bits m_bits{};
};

/// Up to four neighbours of one cell.
struct Neighbours
{
    std::array<CellWithParent, 4> items;
    int count = 0;

    const CellWithParent *begin() const { return items.data(); }
    const CellWithParent *end() const { return items.data() + count; }
};

/// Turns a set of exits into neighbours, in a given order, by looking them up: a loop over the
/// exits would be a branch that no processor can predict.
class NeighbourTable
{
public:
    NeighbourTable(const Grid &grid, NeighbourOrder order)
    {
        for (unsigned bits = 0; bits < DirectionSet::combinations; ++bits) {
            Neighbours &entry = m_table[bits];
            for (const Direction direction : order.directions) {
                if (DirectionSet::fromBits(bits).contains(direction))
                    entry.items[entry.count++] =
                        CellWithParent(grid.offset(direction), opposite(direction));
            }
        }
    }

    Neighbours from(Cell cell, DirectionSet exits) const
    {
        Neighbours neighbours = m_table[exits.bits()];
        for (CellWithParent &entry : neighbours.items)
            entry = entry.shifted(cell);
        return neighbours;
    }

private:
    std::array<Neighbours, DirectionSet::combinations> m_table;
};
