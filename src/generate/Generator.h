#pragma once

#include "core/Engine.h"
#include "core/Mark.h"
#include "core/Random.h"
#include "generate/Plot.h"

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
        : m_plot(grid)
        , m_random(seed, Random::Stream::Carving)
        , m_head(m_plot.spotAt(0, 0))
    {
        if (grid.cellCount() == 1)
            stop();
    }

    /// The maze so far.
    Maze maze() const
    {
        return m_plot.toMaze(isDone() ? Maze::Topology::Perfect : Maze::Topology::Unknown);
    }
    /// Costs O(cells).
    Snapshot snapshot() const;

protected:
    using Spot = Plot::Spot;
    using State = Plot::State;

    /// Adds the marks that show the algorithm's idea to those that follow from the plot's states.
    virtual void markWork(std::vector<Mark> & /*marks*/) const {}

    Spot randomSpot() { return m_plot.spotOf(Cell(m_random.below(m_plot.grid().cellCount()))); }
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
        Spot head = m_head;
        repeat(count, [&] { head = step(head); });
        m_head = head;
    }

    Plot m_plot;
    Random m_random;
    Spot m_head; ///< where the latest step happened

private:
    qint64 m_passagesLeft = m_plot.grid().cellCount() - 1;
};
