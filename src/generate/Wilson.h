#pragma once

#include "generate/Generator.h"

/// Walks at random from a cell outside the maze until it meets the maze, then carves that walk with
/// its loops erased. Each cell's arrow keeps only the way by which the walk left it last, and that
/// is all the erasing it takes. Every spanning tree is equally likely. O(cells log cells) expected,
/// on a square.
template<typename Cells>
class Wilson final : public Generator
{
public:
    Wilson(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
        , m_origin(m_carving.nth(0))
    {
        m_head = m_origin;
        // Any first cell gives the same odds; the middle one is found soonest.
        m_carving.setState(m_carving.middle(), State::InMaze);
    }

    void advance(Steps count) override
    {
        moveHead(count, [this](PaddedIndex head) {
            if (m_isCarving) [[unlikely]]
                return carve(head);
            return walk(head);
        });
    }

private:
    const Carving &carving() const override { return m_carving; }

    PaddedIndex walk(PaddedIndex head)
    {
        const Direction direction = m_random.direction(m_carving.sideCount());
        const PaddedIndex next = m_carving.neighbour(head, direction);
        m_carving.setPending(head, direction);
        if (m_carving.isLeftToCarve(next)) [[likely]]
            return next;
        if (m_carving.state(next) == State::Border)
            return head;
        m_isCarving = true;
        return m_origin;
    }

    PaddedIndex carve(PaddedIndex head)
    {
        const Direction direction = m_carving.arrow(head);
        const bool arrives = !m_carving.isLeftToCarve(m_carving.neighbour(head, direction));
        const PaddedIndex next = m_carving.carve(head, direction);
        countPassage();
        if (!arrives || isDone())
            return next;
        while (!m_carving.isLeftToCarve(m_origin))
            ++m_origin;
        m_isCarving = false;
        return m_origin;
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        std::replace(marks.begin(), marks.end(), Mark::Frontier, Mark::RuledOut);
        const auto follow = [this](PaddedIndex cell) {
            return m_carving.neighbour(cell, m_carving.arrow(cell));
        };
        PaddedIndex cell = m_isCarving && m_head != m_origin ? follow(m_head) : m_origin;
        for (; m_carving.state(cell) == State::Pending && (m_isCarving || cell != m_head);
             cell = follow(cell))
            marks[m_carving.cellOf(cell)] = Mark::Active;
    }

    Cells m_carving;
    PaddedIndex m_origin; ///< where this walk began; all cells before it are in the maze
    bool m_isCarving = false;
};
