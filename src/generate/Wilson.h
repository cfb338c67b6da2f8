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
        moveHead(count, [this](Spot head) {
            if (m_isCarving) [[unlikely]]
                return carve(head);
            return walk(head);
        });
    }

private:
    Spot walk(Spot head)
    {
        const Direction direction = m_random.direction();
        const Spot next = m_plot.neighbour(head, direction);
        m_plot.setPending(head, direction);
        if (m_plot.isLeftToCarve(next)) [[likely]]
            return next;
        if (m_plot.state(next) == State::Border)
            return head;
        m_isCarving = true;
        return m_origin;
    }

    Spot carve(Spot head)
    {
        const Direction direction = m_plot.arrow(head);
        const bool arrives = !m_plot.isLeftToCarve(m_plot.neighbour(head, direction));
        const Spot next = m_plot.carve(head, direction);
        countPassage();
        if (!arrives || isDone())
            return next;
        while (!m_plot.isLeftToCarve(m_origin))
            ++m_origin;
        m_isCarving = false;
        return m_origin;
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
