#pragma once

#include "core/Grid.h"
#include "core/Random.h"

#include <algorithm>
#include <numeric>
#include <vector>

/// The wall between a cell and a later one.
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

    /// Among squares, a wall lies east or south of its cell.
    static Weight numberOf(Wall wall)
    {
        return Weight(wall.cell) * 2 + Weight(wall.side == Direction::South);
    }
    static Wall wallNumbered(Weight number)
    {
        return {Cell(number / 2), Direction(indexOf(Direction::East) + number % 2)};
    }
    Weight of(Wall wall) const { return weightOf(numberOf(wall)); }
    Wall wallOf(Weight weight) const { return wallNumbered(numberWith(weight)); }

    Weight weightOf(Weight number) const
    {
        Weight value = number;
        for (std::size_t round = 0; round < rounds; ++round) {
            value = (value + m_keys[round]) * factors[round];
            value ^= value >> 16;
        }
        return value;
    }

    Weight numberWith(Weight weight) const
    {
        Weight value = weight;
        for (std::size_t round = rounds; round-- > 0;) {
            value ^= value >> 16;
            value = value * inverses[round] - m_keys[round];
        }
        return value;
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

/// Sorts in O(n), by eleven bits at a time from the lowest.
inline void sortWeights(std::vector<WallWeights::Weight> &weights)
{
    constexpr unsigned bits = 11;
    constexpr unsigned mask = (1U << bits) - 1;
    if (weights.size() <= mask)
        return std::sort(weights.begin(), weights.end());
    std::vector<WallWeights::Weight> sorted(weights.size());
    for (unsigned shift = 0; shift < 32; shift += bits) {
        std::array<std::uint32_t, mask + 1> places{};
        for (const WallWeights::Weight weight : weights)
            ++places[weight >> shift & mask];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const WallWeights::Weight weight : weights)
            sorted[places[weight >> shift & mask]++] = weight;
        weights.swap(sorted);
    }
}
