#pragma once

#include "generate/Generator.h"

/// Walks at random from a cell outside the maze until it meets the maze, then carves that walk with
/// its loops erased. Each cell's arrow keeps only the way by which the walk left it last, and that
/// is all the erasing it takes. Every spanning tree is equally likely. O(cells log cells) expected,
/// on a square.
class Wilson final : public Generator
{
public:
    Wilson(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
        , m_origin(m_head)
    {
        // Any first cell gives the same odds; the middle one is found soonest.
        m_plot.setState(m_plot.spotAt(grid.width() / 2, grid.height() / 2), State::InMaze);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { m_isCarving ? carve() : walk(); });
    }

private:
    void walk()
    {
        const Spot from = m_head;
        m_plot.setPending(from, wander());
        if (m_plot.state(m_head) == State::InMaze) {
            m_head = m_origin;
            m_isCarving = true;
        }
    }

    void carve()
    {
        const Direction direction = m_plot.arrow(m_head);
        const bool arrives = m_plot.state(m_plot.neighbour(m_head, direction)) == State::InMaze;
        m_head = m_plot.carve(m_head, direction);
        countPassage();
        if (arrives && !isDone()) {
            while (m_plot.state(m_origin) == State::InMaze
                   || m_plot.state(m_origin) == State::Border)
                ++m_origin;
            m_head = m_origin;
            m_isCarving = false;
        }
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        std::replace(marks.begin(), marks.end(), Mark::Frontier, Mark::RuledOut);
        const auto follow = [this](Spot spot) {
            return m_plot.neighbour(spot, m_plot.arrow(spot));
        };
        Spot spot = m_isCarving && m_head != m_origin ? follow(m_head) : m_origin;
        for (; m_plot.state(spot) == State::Pending && (m_isCarving || spot != m_head);
             spot = follow(spot))
            marks[m_plot.cellOf(spot)] = Mark::Active;
    }

    Spot m_origin; ///< where this walk began; all cells before it are in the maze
    bool m_isCarving = false;
};
