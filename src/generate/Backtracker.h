#pragma once

#include "generate/Generator.h"

/// Carves into a random untouched neighbour for as long as there is one, then backs up until there
/// is one again. Each cell's arrow points the way back, so the stack needs neither recursion nor
/// memory of its own. O(cells).
template<typename Cells>
class Backtracker final : public Generator
{
public:
    Backtracker(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
        , m_origin(m_carving.nth(randomRank()))
    {
        m_head = m_origin;
        m_carving.setState(m_head, State::InMaze);
    }

    void advance(Steps count) override
    {
        moveHead(count, [this](PaddedIndex head) { return step(head); });
    }

private:
    const Carving &carving() const override { return m_carving; }

    PaddedIndex step(PaddedIndex head)
    {
        const DirectionSet choices = m_carving.around(head, State::Untouched);
        if (choices.isEmpty())
            return m_carving.neighbour(head, m_carving.arrow(head));
        countPassage();
        return m_carving.carveIntoNew(head, m_random.pick(choices, m_carving.sideCount()));
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (PaddedIndex cell = m_head; cell != m_origin;
             cell = m_carving.neighbour(cell, m_carving.arrow(cell)))
            marks[m_carving.cellOf(cell)] = Mark::Active;
        marks[m_carving.cellOf(m_origin)] = Mark::Active;
    }

    Cells m_carving;
    PaddedIndex m_origin;
};
