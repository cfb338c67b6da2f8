#pragma once

#include "search/frontiers/NeighbourQueue.h"

// The frontiers of FrontierSearch. Each has:
//   allowsDuplicates()  whether a cell that is already waiting is added again when found again
//   begin(cell)         adds a cell where the search starts
//   add(cell, exits)    adds the neighbours behind some exits of the cell that was taken last
//   take()              removes the next entry
//   list(visit)         shows the entries in the order of taking

/// First in, first out makes a search breadth-first; last in, first out makes it depth-first.
template<typename Topology, Serve serve>
class ListFrontier
{
public:
    /// To go deep, a stack must enter a cell from where it was seen last.
    bool allowsDuplicates() const { return serve == Serve::Newest && m_marks == When::Taken; }
    static constexpr Solver::Reason reason =
        serve == Serve::Newest ? Solver::Reason::Newest : Solver::Reason::Oldest;

    ListFrontier(const Maze &maze, const SolverSettings &settings)
        : m_neighbours(maze, serve == Serve::Newest ? settings.orderOn(maze).reversed()
                                                    : settings.orderOn(maze))
        , m_marks(settings.mark)
    {
    }

    qint64 size() const { return m_list.size(); }
    CellWithParent at(qint64 index) const { return m_list.at(index); }

    void begin(Cell cell) { m_list.add(CellWithParent(cell)); }
    void add(Cell cell, DirectionSet exits) { m_list.add(m_neighbours.from(cell, exits)); }
    CellWithParent take() { return m_list.take(); }
    void list(const Solver::EntryVisitor &visit) const
    {
        for (qint64 i = 0; i < size() && visit({at(i)}); ++i) {
        }
    }

private:
    CellList<serve> m_list;
    typename Topology::NeighbourTable m_neighbours;
    When m_marks;
};

template<typename Topology>
using QueueFrontier = ListFrontier<Topology, Serve::Oldest>;
template<typename Topology>
using StackFrontier = ListFrontier<Topology, Serve::Newest>;

/// Dijkstra's algorithm takes the cell with the lowest g, the cost of the way to it. It breaks ties
/// as a queue does, and so is BFS where all cells cost the same.
template<typename Topology>
class CostFrontier : public NeighbourQueue<Topology, Terms::G, Serve::Oldest>
{
public:
    /// A cell costs the same from every side, so the first way found to it is a cheapest one.
    static constexpr bool allowsDuplicates() { return false; }

    using CostFrontier::NeighbourQueue::NeighbourQueue;

    void add(Cell cell, DirectionSet exits)
    {
        this->addNeighbours(cell, exits, [](qint64 gHere, int cost, qint64 /*h*/) {
            const qint64 g = gHere + cost;
            return g;
        });
    }
};

/// A* takes the cell with the lowest f = g + h, where h estimates the cost from there to a goal. As
/// h never overestimates, the route is a cheapest one.
template<typename Topology>
class EstimateFrontier : public NeighbourQueue<Topology, Terms::Both, Serve::Newest>
{
public:
    /// A cheaper way to a waiting cell may still turn up.
    static constexpr bool allowsDuplicates() { return true; }

    using EstimateFrontier::NeighbourQueue::NeighbourQueue;

    void add(Cell cell, DirectionSet exits)
    {
        this->addNeighbours(cell, exits, [](qint64 gHere, int cost, qint64 h) {
            const qint64 g = gHere + cost;
            const qint64 f = g + h;
            return f;
        });
    }
};

/// Greedy search takes the cell with the lowest h, and forgets what the way to it has cost.
template<typename Topology>
class DistanceFrontier : public NeighbourQueue<Topology, Terms::H, Serve::Newest>
{
public:
    static constexpr bool allowsDuplicates() { return false; }

    using DistanceFrontier::NeighbourQueue::NeighbourQueue;

    void add(Cell cell, DirectionSet exits)
    {
        this->addNeighbours(cell, exits,
                            [](qint64 /*gHere*/, int /*cost*/, qint64 h) { return h; });
    }
};
