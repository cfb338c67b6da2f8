#pragma once

#include "generate/Generator.h"

/// Grows one tree: picks a random cell of the frontier, and joins it to a random neighbour that is
/// in the maze already. O(cells).
class Prim final : public Generator
{
public:
    Prim(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
    {
        m_head = randomCell();
        m_carving.setState(m_head, State::InMaze);
        extendFrontier();
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        m_head = takeAtRandom();
        m_carving.carve(m_head, m_random.pick(m_carving.around(m_head, State::InMaze)));
        extendFrontier();
        countPassage();
    }

    /// On a large maze each pick is a miss of the cache. So a candidate is drawn one step early,
    /// and stands in for whichever of the older cells is drawn now: all keep the same chance.
    PaddedIndex takeAtRandom()
    {
        const std::size_t drawn = m_random.below(std::uint32_t(m_waiting));
        if (drawn >= m_older) [[unlikely]]
            m_candidate = drawn;
        const PaddedIndex taken = std::exchange(m_frontier[m_candidate], m_frontier[m_waiting - 1]);
        m_older = --m_waiting;
        m_candidate = m_random.below(std::max(std::uint32_t(m_older), 1U));
        m_carving.prefetchAround(m_frontier[m_candidate]);
        return taken;
    }

    void extendFrontier()
    {
        const DirectionSet fresh = m_carving.around(m_head, State::Untouched);
        m_carving.setPendingAround(m_head, fresh);
        if (m_frontier.size() < m_waiting + allDirections.size()) [[unlikely]]
            m_frontier.resize(2 * m_waiting + 64);
        // Each neighbour is written, and kept only if it is fresh: that takes no branch.
        for (const Direction direction : allDirections) {
            m_frontier[m_waiting] = std::uint32_t(m_carving.neighbour(m_head, direction));
            m_waiting += std::size_t(fresh.contains(direction));
        }
    }

    std::vector<std::uint32_t> m_frontier;
    std::size_t m_waiting = 0; ///< the rest of m_frontier is spare room
    std::size_t m_older = 0;   ///< how many were waiting already when the candidate was drawn
    std::size_t m_candidate = 0;
};
