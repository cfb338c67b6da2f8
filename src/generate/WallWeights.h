#pragma once

#include "core/Grid.h"
#include "core/Random.h"

/// The wall on the east or south side of a cell.
struct Wall
{
    Cell cell;
    Direction side;
};

/// Kruskal's random weights, computed and not stored: a keyed scrambling of each wall's number that
/// can be undone. No two walls tie, so there is one lightest tree, and a weight names its wall.
class WallWeights
{
public:
    using Weight = std::uint32_t;

    explicit WallWeights(std::uint64_t seed)
    {
        Random random(seed, Random::Stream::Carving);
        for (Weight &key : m_keys)
            key = Weight(random.next());
    }

    Weight of(Wall wall) const
    {
        Weight value = Weight(wall.cell) * 2 + Weight(wall.side == Direction::South);
        for (std::size_t round = 0; round < rounds; ++round) {
            value = (value + m_keys[round]) * factors[round];
            value ^= value >> 16;
        }
        return value;
    }

    Wall wallOf(Weight value) const
    {
        for (std::size_t round = rounds; round-- > 0;) {
            value ^= value >> 16;
            value = value * inverses[round] - m_keys[round];
        }
        return {Cell(value / 2), Direction(indexOf(Direction::East) + value % 2)};
    }

private:
    /// Two rounds leave a bias that shows in the share of dead ends.
    static constexpr std::size_t rounds = 3;
    static constexpr std::array<Weight, rounds> factors{0xED5AD4BBU, 0xAC4C1B51U, 0x31848BABU};
    static constexpr auto inverses = [] {
        std::array<Weight, rounds> result = factors;
        for (std::size_t round = 0; round < rounds; ++round) {
            for (int iteration = 0; iteration < 4; ++iteration) // Newton's method, modulo 2^32
                result[round] *= 2 - factors[round] * result[round];
        }
        return result;
    }();

    std::array<Weight, rounds> m_keys{};
};
