#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

/// The type of per-cell state. A store through `unsigned char` may alias anything, which makes the
/// compiler reload an engine's members after every write; a store through `char8_t` may not.
using Byte = char8_t;

/// A side of a cell, counted clockwise. Hexagons and the cells of a circle have more sides than
/// there are names here, and none of theirs is a point of the compass.
enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr int mostSides = 6;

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

/// The letters of the sides, on a grid whose cells have up to so many.
constexpr std::string_view sideLetters(int sideCount)
{
    return sideCount == 4 ? "NESW" : sideCount == 5 ? "OPCIA" : "963147";
}

constexpr char letterOf(Direction direction, int sideCount = 4)
{
    return sideLetters(sideCount)[indexOf(direction)];
}

constexpr std::optional<Direction> directionFromLetter(char letter, int sideCount = 4)
{
    const std::size_t index = sideLetters(sideCount).find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(Direction(index));
}

/// Any subset of a cell's sides. Iterates clockwise from the first.
class DirectionSet
{
public:
    static constexpr unsigned combinations = 16; ///< of four sides

    constexpr DirectionSet() = default;
    constexpr DirectionSet(Direction direction)
        : m_bits(1U << indexOf(direction))
    {
    }

    /// Takes a low bit for each side: on a square 1 north, 2 east, 4 south, 8 west.
    static constexpr DirectionSet fromBits(unsigned bits, int sideCount = 4)
    {
        DirectionSet set;
        set.m_bits = bits & ((1U << sideCount) - 1);
        return set;
    }
    static constexpr DirectionSet of(bool north, bool east, bool south, bool west)
    {
        return fromBits(unsigned(north) | unsigned(east) << 1 | unsigned(south) << 2
                        | unsigned(west) << 3);
    }
    static constexpr DirectionSet all(int sideCount = 4) { return fromBits(~0U, sideCount); }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool contains(Direction direction) const
    {
        return (m_bits >> indexOf(direction) & 1U) != 0;
    }
    /// A table, because the portable instruction set cannot count bits.
    constexpr int count() const { return counts[m_bits]; }
    /// The set must not be empty.
    constexpr Direction first() const { return static_cast<Direction>(std::countr_zero(m_bits)); }

    friend constexpr DirectionSet operator|(DirectionSet a, DirectionSet b)
    {
        return withBits(a.m_bits | b.m_bits);
    }
    friend constexpr DirectionSet operator&(DirectionSet a, DirectionSet b)
    {
        return withBits(a.m_bits & b.m_bits);
    }
    friend constexpr DirectionSet operator-(DirectionSet a, DirectionSet b)
    {
        return withBits(a.m_bits & ~b.m_bits);
    }
    friend constexpr bool operator==(DirectionSet, DirectionSet) = default;

    // The set is its own iterator: what is left to visit.
    constexpr DirectionSet begin() const { return *this; }
    static constexpr DirectionSet end() { return {}; }
    constexpr Direction operator*() const { return first(); }
    constexpr void operator++() { m_bits &= m_bits - 1; }

private:
    static constexpr auto counts = [] {
        std::array<std::uint8_t, 1 << mostSides> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits)
            table[bits] = std::uint8_t(std::popcount(bits));
        return table;
    }();

    static constexpr DirectionSet withBits(unsigned bits)
    {
        DirectionSet set;
        set.m_bits = bits;
        return set;
    }

    unsigned m_bits = 0;
};
