#pragma once

#include "generate/Generator.h"

/// Carves a random walk until it is stuck, then hunts in reading order for an untouched cell beside
/// the maze and walks on from there. Because the first walk starts top left, the first untouched
/// cell always is beside the maze, and each hunt goes on where the last one ended. O(cells).
class HuntAndKill final : public Generator
{
public:
    HuntAndKill(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
        , m_hunted(m_head)
    {
        m_carving.setState(m_head, State::InMaze);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        const DirectionSet choices = m_carving.around(m_head, State::Untouched);
        if (choices.isEmpty())
            hunt();
        else
            m_head = m_carving.carveIntoNew(m_head, m_random.pick(choices));
        countPassage();
    }

    void hunt()
    {
        while (m_carving.state(m_hunted) != State::Untouched)
            ++m_hunted;
        m_head = m_hunted;
        m_carving.carve(m_head, m_random.pick(m_carving.around(m_head, State::InMaze)));
    }

    /// Shows the row that the hunt has reached.
    void markWork(std::vector<Mark> &marks) const override
    {
        const Cell reached = m_carving.cellOf(m_hunted);
        std::fill(marks.begin() + reached - m_carving.grid().pointOf(reached).x(),
                  marks.begin() + reached + 1, Mark::Active);
    }

    PaddedIndex m_hunted;
};
