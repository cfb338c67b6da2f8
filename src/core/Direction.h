#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The type of per-cell state. A store through `unsigned char` may alias anything, which makes the
/// compiler reload an engine's members after every write; a store through `char8_t` may not.
using Byte = char8_t;

enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South,
                                          Direction::West};

constexpr int indexOf(Direction direction)
{
    return static_cast<int>(direction);
}

/// The direction after `quarters` turns to the right.
constexpr Direction turned(Direction direction, int quarters)
{
    return static_cast<Direction>((indexOf(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}

constexpr char letterOf(Direction direction)
{
    return "NESW"[indexOf(direction)];
}

constexpr std::optional<Direction> directionFromLetter(char letter)
{
    for (const Direction direction : allDirections) {
        if (letter == letterOf(direction))
            return direction;
    }
    return std::nullopt;
}

/// Any subset of the four directions. Iterates clockwise from north.
class DirectionSet
{
public:
    static constexpr unsigned combinations = 16;

    constexpr DirectionSet() = default;
    constexpr DirectionSet(Direction direction)
        : m_bits(1U << indexOf(direction))
    {
    }

    /// Takes the low four bits: 1 north, 2 east, 4 south, 8 west.
    static constexpr DirectionSet fromBits(unsigned bits)
    {
        DirectionSet set;
        set.m_bits = bits & 15U;
        return set;
    }
    static constexpr DirectionSet of(bool north, bool east, bool south, bool west)
    {
        return fromBits(unsigned(north) | unsigned(east) << 1 | unsigned(south) << 2
                        | unsigned(west) << 3);
    }
    static constexpr DirectionSet all() { return fromBits(15); }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool contains(Direction direction) const
    {
        return (m_bits >> indexOf(direction) & 1U) != 0;
    }
    /// A table in a constant, because the portable instruction set cannot count bits.
    constexpr int count() const { return int(0x4332322132212110ULL >> (4 * m_bits) & 7U); }
    /// The set must not be empty.
    constexpr Direction first() const { return static_cast<Direction>(std::countr_zero(m_bits)); }

    friend constexpr DirectionSet operator|(DirectionSet a, DirectionSet b)
    {
        return fromBits(a.m_bits | b.m_bits);
    }
    friend constexpr DirectionSet operator&(DirectionSet a, DirectionSet b)
    {
        return fromBits(a.m_bits & b.m_bits);
    }
    friend constexpr DirectionSet operator-(DirectionSet a, DirectionSet b)
    {
        return fromBits(a.m_bits & ~b.m_bits);
    }
    friend constexpr bool operator==(DirectionSet, DirectionSet) = default;

    // The set is its own iterator: what is left to visit.
    constexpr DirectionSet begin() const { return *this; }
    static constexpr DirectionSet end() { return {}; }
    constexpr Direction operator*() const { return first(); }
    constexpr void operator++() { m_bits &= m_bits - 1; }

private:
    unsigned m_bits = 0;
};

/// The order in which a solver explores the neighbours of a cell.
struct NeighbourOrder
{
    std::array<Direction, 4> directions = allDirections;

    /// Reads four different capitals, such as "NESW".
    static std::optional<NeighbourOrder> fromLetters(std::string_view letters)
    {
        NeighbourOrder order;
        DirectionSet seen;
        if (letters.size() != order.directions.size())
            return std::nullopt;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const std::optional<Direction> direction = directionFromLetter(letters[i]);
            if (!direction || seen.contains(*direction))
                return std::nullopt;
            order.directions[i] = *direction;
            seen = seen | *direction;
        }
        return order;
    }

    /// All 24 orders, the default first.
    static std::array<NeighbourOrder, 24> all();

    std::string letters() const
    {
        return {letterOf(directions[0]), letterOf(directions[1]), letterOf(directions[2]),
                letterOf(directions[3])};
    }
    NeighbourOrder reversed() const
    {
        return {{directions[3], directions[2], directions[1], directions[0]}};
    }
    friend bool operator==(const NeighbourOrder &, const NeighbourOrder &) = default;
};
