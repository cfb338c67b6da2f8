#pragma once

#include "core/Random.h"
#include "generate/carving/Carving.h"

#include <vector>

/// Cells that are taken in random order. Its draws are part of what a seed means.
class RandomFrontier
{
public:
    using PaddedIndex = Carving::PaddedIndex;

    void addNeighbours(const auto &carving, PaddedIndex cell, DirectionSet sides)
    {
        if (m_cells.size() < m_count + mostSides) [[unlikely]]
            m_cells.resize(2 * m_count + 64);
        // Each neighbour is written, and kept only if it is wanted: that takes no branch.
        for (int side = 0; side < carving.sideCount(); ++side) {
            const auto direction = Direction(side);
            m_cells[m_count] = std::uint32_t(carving.neighbour(cell, direction));
            m_count += std::size_t(sides.contains(direction));
        }
    }

    /// On a large maze each pick is a miss of the cache. So a candidate is drawn one step early,
    /// and stands in for whichever of the older cells is drawn now: all keep the same chance.
    PaddedIndex takeAtRandom(const auto &carving, Random &random)
    {
        const std::size_t drawn = random.below(std::uint32_t(m_count));
        if (drawn >= m_older) [[unlikely]]
            m_candidate = drawn;
        const PaddedIndex taken = std::exchange(m_cells[m_candidate], m_cells[m_count - 1]);
        m_older = --m_count;
        m_candidate = random.below(std::max(std::uint32_t(m_older), 1U));
        carving.prefetchAround(m_cells[m_candidate]);
        return taken;
    }

private:
    std::vector<std::uint32_t> m_cells;
    std::size_t m_count = 0; ///< the rest of m_cells is spare room
    std::size_t m_older = 0; ///< how many were waiting already when the candidate was drawn
    std::size_t m_candidate = 0;
};
