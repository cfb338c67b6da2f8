#pragma once

#include "generate/Generator.h"

/// Walks at random, and opens a wall whenever it enters a cell for the first time. Every spanning
/// tree is equally likely, but the last cells take long to find: O(cells log² cells) expected, on a
/// square.
class AldousBroder final : public Generator
{
public:
    AldousBroder(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
    {
        m_head = randomSpot();
        m_plot.setState(m_head, State::InMaze);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        const Direction direction = wander();
        if (m_plot.state(m_head) == State::Untouched) [[unlikely]] {
            m_plot.carve(m_head, opposite(direction));
            countPassage();
        }
    }
};
