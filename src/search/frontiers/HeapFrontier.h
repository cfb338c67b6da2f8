#pragma once

#include "search/Estimate.h"
#include "search/frontiers/NeighbourQueue.h"

#include <queue>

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
        std::pop_heap(m_heap.begin(), m_heap.end(), GoesLater());
        const Entry taken = m_heap.back();
        m_heap.pop_back();
        m_gOfTaken = taken.g;
        return taken.found;
    }

    /// Goes down the heap's tree only as far as entries are asked for.
    void list(const Solver::EntryVisitor &visit) const
    {
        const auto later = [this](std::size_t a, std::size_t b) {
            return GoesLater()(m_heap[a], m_heap[b]);
        };
        std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(later)> open(later);
        if (!m_heap.empty())
            open.push(0);
        while (!open.empty() && visit({m_heap[open.top()].found, m_heap[open.top()].g})) {
            const std::size_t child = 2 * open.top() + 1;
            open.pop();
            for (std::size_t index = child; index < std::min(child + 2, m_heap.size()); ++index)
                open.push(index);
        }
    }

private:
    struct Entry
    {
        double priority;
        qint64 turn; ///< no two are equal, so ties do not depend on the standard library
        CellWithParent found;
        qint32 g;
    };
    struct GoesLater
    {
        bool operator()(const Entry &a, const Entry &b) const
        {
            return a.priority != b.priority ? a.priority > b.priority : a.turn > b.turn;
        }
    };

    void push(CellWithParent found, qint32 g)
    {
        const double priority = terms == Terms::G   ? g
                                : terms == Terms::H ? m_estimate.h(found.cell())
                                                    : m_estimate.f(g, found.cell());
        m_turn += m_takesNewest ? -1 : 1;
        m_heap.push_back({priority, m_turn, found, g});
        std::push_heap(m_heap.begin(), m_heap.end(), GoesLater());
    }

    Maze m_maze;
    Estimate m_estimate;
    bool m_takesNewest;
    typename Topology::NeighbourTable m_neighbours;
    std::vector<Entry> m_heap;
    qint64 m_turn = 0;
    qint32 m_gOfTaken = 0;
};
