#pragma once

#include "generate/Generator.h"

/// Walks at random, and opens a wall whenever it enters a cell for the first time. Every spanning
/// tree is equally likely, but the last cells take long to find: O(cells log² cells) expected, on a
/// square.
template<typename Cells>
class AldousBroder final : public Generator
{
public:
    AldousBroder(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
    {
        m_head = m_carving.nth(randomRank());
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
        const Direction direction = m_random.direction(m_carving.sideCount());
        const PaddedIndex next = m_carving.neighbour(head, direction);
        if (m_carving.state(next) == State::InMaze) [[likely]]
            return next;
        if (m_carving.state(next) == State::Border)
            return head;
        countPassage();
        return m_carving.carve(head, direction);
    }

    Cells m_carving;
};
