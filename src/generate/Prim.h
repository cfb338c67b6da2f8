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
        m_head = randomSpot();
        m_plot.setState(m_head, State::InMaze);
        extendFrontier();
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        std::uint32_t &chosen = m_frontier[m_random.below(std::uint32_t(m_frontier.size()))];
        m_head = std::exchange(chosen, m_frontier.back());
        m_frontier.pop_back();
        m_plot.carve(m_head, m_random.pick(m_plot.around(m_head, State::InMaze)));
        extendFrontier();
        countPassage();
    }

    void extendFrontier()
    {
        for (const Direction direction : m_plot.around(m_head, State::Untouched)) {
            const Spot next = m_plot.neighbour(m_head, direction);
            m_plot.setState(next, State::Pending);
            m_frontier.push_back(std::uint32_t(next));
        }
    }

    std::vector<std::uint32_t> m_frontier;
};
