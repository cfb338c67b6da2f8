#pragma once

#include "core/Direction.h"

#include <utility>

/// SplitMix64 with Lemire's bounded draw. Both are written out because the standard library's
/// distributions differ between platforms, and a seed must give one maze everywhere.
class Random
{
public:
    /// Each use of a seed draws from its own stream, so that adding terrain moves no wall.
    enum class Stream : std::uint64_t { Carving = 1, Loops, Terrain, Ends, Book, Weave };

    Random(std::uint64_t seed, Stream stream)
        : m_state(mix(mix(seed) + std::uint64_t(stream)))
    {
    }

    /// Scrambles a number; no two give the same result.
    static constexpr std::uint64_t mix(std::uint64_t value)
    {
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9ULL;
        value = (value ^ value >> 27) * 0x94D049BB133111EBULL;
        return value ^ value >> 31;
    }

    std::uint64_t next() { return mix(m_state += 0x9E3779B97F4A7C15ULL); }
    bool coin() { return next() >> 63 != 0; }
    /// One draw gives 31 of them, since a random walk does little else.
    Direction direction()
    {
        if (m_directions <= 1) [[unlikely]]
            m_directions = next() >> 2 | std::uint64_t(1) << 62;
        return static_cast<Direction>(std::exchange(m_directions, m_directions >> 2) & 3);
    }

    /// One of so many sides.
    Direction direction(int sideCount)
    {
        return sideCount == 4 ? direction() : Direction(below(sideCount));
    }
    std::pair<bool, bool> twoCoins()
    {
        const int bits = indexOf(direction());
        return {bits / 2 != 0, bits % 2 != 0};
    }

    /// Uniform from 0 to `bound` - 1.
    Q_ALWAYS_INLINE std::uint32_t below(std::uint32_t bound)
    {
        std::uint64_t product = (next() >> 32) * bound;
        if (std::uint32_t(product) < bound) [[unlikely]] {
            const std::uint32_t surplus = (0U - bound) % bound;
            while (std::uint32_t(product) < surplus)
                product = (next() >> 32) * bound;
        }
        return std::uint32_t(product >> 32);
    }

    /// Uniform over a set of the four directions that is not empty.
    Direction pick(DirectionSet choices) { return picks[below(faces)][choices.bits()]; }

    /// The same among the sides of any cell.
    Direction pick(DirectionSet choices, int sideCount)
    {
        return sideCount == 4 ? pick(choices) : members[choices.bits()][below(choices.count())];
    }

private:
    /// One roll of a twelve-sided die chooses fairly among one, two, three or four directions.
    static constexpr std::uint32_t faces = 12;
    static constexpr auto picks = [] {
        std::array<std::array<Direction, DirectionSet::combinations>, faces> table{};
        for (std::uint32_t face = 0; face < faces; ++face) {
            for (unsigned bits = 1; bits < DirectionSet::combinations; ++bits) {
                DirectionSet rest = DirectionSet::fromBits(bits);
                for (std::uint32_t skip = face % rest.count(); skip > 0; --skip)
                    ++rest;
                table[face][bits] = rest.first();
            }
        }
        return table;
    }();

    static constexpr auto members = [] {
        std::array<std::array<Direction, mostSides>, 1 << mostSides> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            for (int rank = 0; const Direction side : DirectionSet::fromBits(bits, mostSides))
                table[bits][rank++] = side;
        }
        return table;
    }();

    std::uint64_t m_state;
    std::uint64_t m_directions = 0; ///< two bits each, below a one that marks their end
};
