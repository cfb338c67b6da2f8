#pragma once

#include "core/Grid.h"

/// No side or one, in four bits. The first four sides are their bits in a DirectionSet.
namespace PackedSide {

constexpr unsigned pack(DirectionSet side)
{
    return side.bits() < 16 ? side.bits() : 14 + (side.bits() >> 5);
}

constexpr DirectionSet unpack(unsigned bits, int sideCount = mostSides)
{
    return DirectionSet::fromBits(sideCount == 4 || bits < 14 ? bits : 16U << (bits - 14),
                                  sideCount);
}

} // namespace PackedSide

/// A frontier's entry: a cell, and the way back to the cell that it was found from.
class CellWithParent
{
public:
    CellWithParent() = default;
    /// `wayBack` is one side, or none for a cell where a search begins.
    explicit CellWithParent(Cell cell, DirectionSet wayBack = {})
        : m_bits(Bits(std::uint32_t(cell) << 4 | PackedSide::pack(wayBack)))
    {
    }

    Cell cell() const { return Cell(std::uint32_t(m_bits) >> 4); }
    /// Knowing that cells have four sides saves a test.
    DirectionSet wayBack(int sideCount = mostSides) const
    {
        return PackedSide::unpack(std::uint32_t(m_bits) & 15U, sideCount);
    }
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

/// Some neighbours of one cell.
template<int most>
struct Neighbours
{
    std::array<CellWithParent, most> items;
    int count = 0;

    const CellWithParent *begin() const { return items.data(); }
    const CellWithParent *end() const { return items.data() + count; }
};
