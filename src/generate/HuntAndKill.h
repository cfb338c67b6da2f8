#pragma once

#include "generate/Generator.h"

/// Carves a random walk until it is stuck, then hunts in reading order for an untouched cell beside
/// the maze and walks on from there. Each hunt goes on where the last one ended, since on a
/// rectangle no cell before that is left. O(cells) there.
template<typename Cells>
class HuntAndKill final : public Generator
{
public:
    HuntAndKill(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
        , m_hunted(m_carving.nth(0))
    {
        m_head = m_hunted;
        m_carving.setState(m_head, State::InMaze);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    const Carving &carving() const override { return m_carving; }

    void step()
    {
        const DirectionSet choices = m_carving.around(m_head, State::Untouched);
        if (choices.isEmpty())
            hunt();
        else
            m_head = m_carving.carveIntoNew(m_head, m_random.pick(choices, m_carving.sideCount()));
        countPassage();
        if constexpr (!Cells::fillsInReadingOrder)
            takeHuntBack();
    }

    void hunt()
    {
        while (
            m_carving.state(m_hunted) != State::Untouched
            || (!Cells::fillsInReadingOrder && m_carving.around(m_hunted, State::InMaze).isEmpty()))
            ++m_hunted;
        m_head = m_hunted;
        m_carving.carve(
            m_head, m_random.pick(m_carving.around(m_head, State::InMaze), m_carving.sideCount()));
    }

    /// The walk may have come beside a cell that a hunt has passed over.
    void takeHuntBack()
    {
        for (const Direction side : m_carving.around(m_head, State::Untouched))
            m_hunted = std::min(m_hunted, m_carving.neighbour(m_head, side));
    }

    /// Shows the row that the hunt has reached.
    void markWork(std::vector<Mark> &marks) const override
    {
        const Cell reached = m_carving.cellOf(m_hunted);
        std::fill(marks.begin() + reached - m_carving.grid().pointOf(reached).x(),
                  marks.begin() + reached + 1, Mark::Active);
    }

    Cells m_carving;
    PaddedIndex m_hunted;
};
