#pragma once

#include "core/Engine.h"
#include "core/Mark.h"
#include "core/Random.h"
#include "generate/CarvingGrid.h"

#include <vector>

/// An engine that builds a perfect maze: a spanning tree of the grid.
class Generator : public Engine
{
public:
    /// The state of the work, for someone who watches.
    struct Snapshot
    {
        Maze maze;
        std::vector<Mark> marks; ///< empty once the maze is finished
        std::optional<Cell> head;
    };

    Generator(const Grid &grid, std::uint64_t seed)
        : m_carving(grid)
        , m_random(seed, Random::Stream::Carving)
        , m_head(m_carving.indexAt(0, 0))
    {
        if (grid.cellCount() == 1)
            stop();
    }

    /// The maze so far.
    Maze maze() const
    {
        return m_carving.toMaze(isDone() ? Maze::Topology::Perfect : Maze::Topology::Unknown);
    }
    /// Costs O(cells).
    Snapshot snapshot() const;

protected:
    using PaddedIndex = CarvingGrid::PaddedIndex;
    using State = CarvingGrid::State;

    /// Adds the marks that show the algorithm's idea to those that follow from the grid's states.
    virtual void markWork(std::vector<Mark> & /*marks*/) const {}

    PaddedIndex randomCell()
    {
        return m_carving.paddedIndexOf(Cell(m_random.below(m_carving.grid().cellCount())));
    }
    /// Counts one more passage, and stops when the tree has them all.
    void countPassage()
    {
        if (--m_passagesLeft == 0) [[unlikely]]
            stop();
    }
    /// Like repeat(), for a step that takes the head and returns where it is next. That keeps the
    /// head in a register.
    template<typename Step>
    void moveHead(Steps count, Step step)
    {
        PaddedIndex head = m_head;
        repeat(count, [&] { head = step(head); });
        m_head = head;
    }

    CarvingGrid m_carving;
    Random m_random;
    PaddedIndex m_head; ///< where the latest step happened

private:
    qint64 m_passagesLeft = m_carving.grid().cellCount() - 1;
};
