#pragma once

#include "core/Engine.h"
#include "core/Mark.h"
#include "core/Random.h"
#include "generate/carving/CarvingGrid.h"

#include <vector>

/// An engine that builds a perfect maze: a spanning tree of a region that is in one piece.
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

    Generator(const Region &region, std::uint64_t seed)
        : m_random(seed, Random::Stream::Carving)
        , m_cellCount(region.cellCount())
    {
        if (m_cellCount == 1)
            stop();
    }

    /// The maze so far.
    Maze maze() const
    {
        return carving().toMaze(isDone() ? Maze::Topology::Perfect : Maze::Topology::Unknown);
    }
    qint64 passagesLeft() const { return m_passagesLeft; }
    /// Costs O(cells).
    Snapshot snapshot() const;

protected:
    using PaddedIndex = Carving::PaddedIndex;
    using State = Carving::State;

    virtual const Carving &carving() const = 0;

    /// Adds the marks that show the algorithm's idea to those that follow from the grid's states.
    virtual void markWork(std::vector<Mark> & /*marks*/) const {}

    Cell randomRank() { return Cell(m_random.below(m_cellCount)); }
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

    Random m_random;
    PaddedIndex m_head = 0; ///< where the latest step happened

private:
    Cell m_cellCount;
    qint64 m_passagesLeft = m_cellCount - 1;
};

/// The base of generators that work only on a whole rectangle of squares.
class RectangleGenerator : public Generator
{
public:
    RectangleGenerator(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
    {
    }

protected:
    const Carving &carving() const final { return m_carving; }

    CarvingGrid m_carving;
};
