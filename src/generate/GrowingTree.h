#pragma once

#include "generate/Generator.h"
#include "generate/carving/GrowingList.h"

/// Keeps a list of cells that may still grow, and extends one of them. Always the newest would be
/// the backtracker, always a random one much like Prim; this takes the newest three times in four.
/// O(cells).
template<typename Cells>
class GrowingTree final : public Generator
{
public:
    GrowingTree(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
    {
        m_head = m_carving.nth(randomRank());
        m_carving.setState(m_head, State::InMaze);
        m_growing.add(m_head);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    const Carving &carving() const override { return m_carving; }

    void step()
    {
        const bool takesNewest = m_random.below(4) != 0;
        auto &chosen =
            takesNewest ? m_growing.newest() : m_growing.anyAtRandom(m_carving, m_random);
        m_head = chosen;
        const DirectionSet choices = m_carving.around(m_head, State::Untouched);
        if (choices.isEmpty())
            return m_growing.remove(chosen);
        m_head = m_carving.carveIntoNew(m_head, m_random.pick(choices, m_carving.sideCount()));
        m_growing.add(m_head);
        countPassage();
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (const PaddedIndex cell : m_growing)
            marks[m_carving.cellOf(cell)] = Mark::Active;
    }

    Cells m_carving;
    GrowingList m_growing;
};
