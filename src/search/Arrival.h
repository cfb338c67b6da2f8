#pragma once

#include "core/Grid.h"

/// A frontier's entry: a cell, and the way back to the cell that it was found from.
class Arrival
{
public:
    Arrival() = default;
    /// `wayBack` is one direction, or none for a cell where a search begins.
    explicit Arrival(Cell cell, DirectionSet wayBack = {})
        : m_bits(Bits(std::uint32_t(cell) << 4 | wayBack.bits()))
    {
    }

    Cell cell() const { return Cell(std::uint32_t(m_bits) >> 4); }
    DirectionSet wayBack() const { return DirectionSet::fromBits(std::uint32_t(m_bits)); }
    /// The same arrival, `cells` further on in reading order.
    Arrival shifted(Cell cells) const
    {
        Arrival result;
        result.m_bits = Bits(std::uint32_t(m_bits) + (std::uint32_t(cells) << 4));
        return result;
    }

private:
    enum class Bits : std::uint32_t {};
    Bits m_bits{};
};

/// Up to four arrivals at the neighbours of one cell.
struct Arrivals
{
    std::array<Arrival, 4> items;
    int count = 0;

    const Arrival *begin() const { return items.data(); }
    const Arrival *end() const { return items.data() + count; }
};

/// Turns a set of exits into arrivals, in a given order, by looking them up: a loop over the
/// exits would be a branch that no processor can predict.
class Fanout
{
public:
    Fanout(const Grid &grid, NeighbourOrder order)
    {
        for (unsigned bits = 0; bits < DirectionSet::combinations; ++bits) {
            Arrivals &entry = m_table[bits];
            for (const Direction direction : order.directions) {
                if (DirectionSet::fromBits(bits).contains(direction))
                    entry.items[entry.count++] =
                        Arrival(grid.offset(direction), opposite(direction));
            }
        }
    }

    Arrivals from(Cell cell, DirectionSet exits) const
    {
        Arrivals arrivals = m_table[exits.bits()];
        for (Arrival &arrival : arrivals.items)
            arrival = arrival.shifted(cell);
        return arrivals;
    }

private:
    std::array<Arrivals, DirectionSet::combinations> m_table;
};
