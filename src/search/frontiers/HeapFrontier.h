#pragma once

#include "search/Estimate.h"
#include "search/frontiers/Heap.h"
#include "search/frontiers/NeighbourQueue.h"

/// The frontier of Dijkstra's algorithm, A* and greedy search with any weight, heuristic and tie
/// rule. Such priorities are not whole numbers that lie close together, so they need a binary heap,
/// at O(log n) an entry.
template<typename Topology, Terms terms>
class HeapFrontier
{
public:
    static constexpr Solver::Reason reason = Solver::Reason::LowestPriority;

    HeapFrontier(const Maze &maze, const SolverSettings &settings)
        : m_maze(maze)
        , m_estimate(maze, settings)
        , m_takesNewest(settings.ties == Ties::Newest
                        || (settings.ties == Ties::Usual && terms != Terms::G))
        , m_neighbours(maze,
                       m_takesNewest ? settings.orderOn(maze).reversed() : settings.orderOn(maze))
    {
    }

    static constexpr bool allowsDuplicates() { return terms != Terms::H; }

    void begin(Cell cell) { push(CellWithParent(cell), 0); }
    void add(Cell cell, DirectionSet exits)
    {
        for (const CellWithParent next : m_neighbours.from(cell, exits))
            push(next, m_gOfTaken + m_maze.cost(next.cell()));
    }
    CellWithParent take()
    {
        const Entry taken = m_heap.take();
        m_gOfTaken = taken.g;
        return taken.found;
    }

    void list(const Solver::EntryVisitor &visit) const
    {
        m_heap.forEach([&](const Entry &entry) { return visit({entry.found, entry.g}); });
    }

private:
    struct Entry
    {
        double priority;
        qint64 turn; ///< no two are equal, so ties do not depend on the standard library
        CellWithParent found;
        qint32 g;

        bool goesAfter(const Entry &other) const
        {
            return priority != other.priority ? priority > other.priority : turn > other.turn;
        }
    };

    void push(CellWithParent found, qint32 g)
    {
        const double priority = terms == Terms::G   ? g
                                : terms == Terms::H ? m_estimate.h(found.cell())
                                                    : m_estimate.f(g, found.cell());
        m_turn += m_takesNewest ? -1 : 1;
        m_heap.add({priority, m_turn, found, g});
    }

    Maze m_maze;
    Estimate m_estimate;
    bool m_takesNewest;
    typename Topology::NeighbourTable m_neighbours;
    Heap<Entry> m_heap;
    qint64 m_turn = 0;
    qint32 m_gOfTaken = 0;
};
