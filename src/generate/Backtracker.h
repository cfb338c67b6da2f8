#pragma once

#include "generate/Generator.h"

/// Carves into a random untouched neighbour for as long as there is one, then backs up until there
/// is one again. Each cell's arrow points the way back, so the stack needs neither recursion nor
/// memory of its own. O(cells).
class Backtracker final : public Generator
{
public:
    Backtracker(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
        , m_origin(randomSpot())
    {
        m_head = m_origin;
        m_plot.setState(m_head, State::InMaze);
    }

    void advance(Steps count) override
    {
        moveHead(count, [this](Spot head) { return step(head); });
    }

private:
    Spot step(Spot head)
    {
        const DirectionSet choices = m_plot.around(head, State::Untouched);
        if (choices.isEmpty())
            return m_plot.neighbour(head, m_plot.arrow(head));
        countPassage();
        return m_plot.carveIntoNew(head, m_random.pick(choices));
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (Spot spot = m_head; spot != m_origin;
             spot = m_plot.neighbour(spot, m_plot.arrow(spot)))
            marks[m_plot.cellOf(spot)] = Mark::Active;
        marks[m_plot.cellOf(m_origin)] = Mark::Active;
    }

    Spot m_origin;
};
