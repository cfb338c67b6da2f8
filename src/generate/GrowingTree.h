#pragma once

#include "generate/Generator.h"

#include <deque>

/// Keeps a list of cells that may still grow, and extends one of them. Always the newest would be
/// the backtracker, always a random one much like Prim; this takes the newest three times in four.
/// O(cells).
class GrowingTree final : public Generator
{
public:
    GrowingTree(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
    {
        m_head = randomCell();
        m_carving.setState(m_head, State::InMaze);
        m_growing.push_back(std::uint32_t(m_head));
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        std::uint32_t &chosen = m_random.below(4) != 0 ? m_growing.back() : randomEntry();
        m_head = chosen;
        const DirectionSet choices = m_carving.around(m_head, State::Untouched);
        if (!choices.isEmpty()) {
            m_head = m_carving.carveIntoNew(m_head, m_random.pick(choices));
            m_growing.push_back(std::uint32_t(m_head));
            countPassage();
        } else if (&chosen == &m_growing.back()) {
            m_growing.pop_back();
        } else {
            chosen = m_growing.front(); // the oldest fills the gap, so the newest stays last
            m_growing.pop_front();
            ++m_dropped;
        }
    }

    /// The list and the grid outgrow the cache, so each place in the list is drawn a few turns
    /// early: first its entry is fetched, then its cell. A place that is gone by then is the
    /// newest.
    std::uint32_t &randomEntry()
    {
        const std::size_t place = m_coming.front();
        m_coming = {m_coming[1], m_coming[2], m_coming[3],
                    m_dropped + m_random.below(std::uint32_t(m_growing.size()))};
        m_carving.prefetchAround(entryAt(m_coming[1]));
        prefetch(&entryAt(m_coming[3]));
        return entryAt(place);
    }
    std::uint32_t &entryAt(std::size_t place)
    {
        return m_growing[std::min(place - m_dropped, m_growing.size() - 1)];
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (const PaddedIndex cell : m_growing)
            marks[m_carving.cellOf(cell)] = Mark::Active;
    }

    std::deque<std::uint32_t> m_growing;
    std::size_t m_dropped = 0; ///< from the front of the list; places count them too
    std::array<std::size_t, 4> m_coming{};
};
