#pragma once

#include "core/Direction.h"

#include <string>
#include <vector>

/// The order in which a solver explores the neighbours of a cell.
class NeighbourOrder
{
public:
    /// Clockwise from the first side.
    NeighbourOrder() = default;
    explicit NeighbourOrder(int sideCount)
        : m_sideCount(sideCount)
    {
    }

    /// Reads each letter of one kind of cell once, such as "NESW".
    static std::optional<NeighbourOrder> fromLetters(std::string_view letters);
    /// Every order, the default first.
    static std::vector<NeighbourOrder> all(int sideCount = 4);
    /// Few enough for a menu: all of four sides, and of more those that go round either way.
    static std::vector<NeighbourOrder> choices(int sideCount);

    const Direction *begin() const { return m_sides.data(); }
    const Direction *end() const { return m_sides.data() + m_sideCount; }
    std::string letters() const;
    NeighbourOrder reversed() const;
    bool isDefault() const { return m_sides == NeighbourOrder().m_sides; }
    /// A default order suits any cell.
    bool suits(int sideCount) const { return sideCount == m_sideCount || isDefault(); }
    /// This order, or the default where it is meant for other cells.
    NeighbourOrder on(int sideCount) const
    {
        return sideCount == m_sideCount ? *this : NeighbourOrder(sideCount);
    }

    friend bool operator==(const NeighbourOrder &, const NeighbourOrder &) = default;

private:
    std::array<Direction, mostSides> m_sides{Direction(0), Direction(1), Direction(2),
                                             Direction(3), Direction(4), Direction(5)};
    int m_sideCount = 4;
};
