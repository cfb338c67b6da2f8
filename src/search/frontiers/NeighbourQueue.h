#pragma once

#include "search/GoalDistance.h"
#include "search/Solver.h"
#include "search/Topology.h"
#include "search/frontiers/BucketQueue.h"

/// What a priority is made of: the cost g so far, the estimate h of what is left, or both.
enum class Terms { G, H, Both };

/// The priority queue behind Dijkstra's algorithm, A* and greedy search. It knows what a move costs
/// and how it changes h, and so can add neighbours of equal priority together.
template<typename Topology, Terms terms, Serve ties>
class NeighbourQueue
{
    static constexpr bool usesG = terms != Terms::H;
    static constexpr bool usesH = terms != Terms::G;

public:
    static constexpr Solver::Reason reason = Solver::Reason::LowestPriority;

    NeighbourQueue(const Maze &maze, const SolverSettings &settings)
        : m_buckets(usesG ? CellData::highestCost + 1 : maze.grid().distanceBound())
        , m_neighbours(maze, ties == Serve::Newest ? settings.orderOn(maze).reversed()
                                                   : settings.orderOn(maze))
        , m_maze(maze)
        , m_distance(maze)
        , m_areMovesAlike(!(usesG && maze.hasTerrain()) && (!usesH || m_distance.changesByOne()))
    {
    }

    void begin(Cell cell)
    {
        m_buckets.lowerTo(estimate(cell));
        m_buckets.add(estimate(cell), CellWithParent(cell));
    }
    CellWithParent take() { return m_buckets.take(); }
    void list(const Solver::EntryVisitor &visit) const
    {
        m_buckets.forEach([&](const auto &entry) {
            return visit({entry.found, usesG
                                           ? std::optional(entry.key - estimate(entry.found.cell()))
                                           : std::nullopt});
        });
    }

protected:
    /// Adds each neighbour at `priorityOf(g of the cell, cost of entering the neighbour, its h)`.
    /// No g is stored: it is what is left of the cell's own priority without its h.
    template<typename PriorityOf>
    void addNeighbours(Cell cell, DirectionSet exits, PriorityOf priorityOf)
    {
        const qint64 priority = m_buckets.lowestKey();
        if (!m_areMovesAlike) {
            const qint64 g = priority - estimate(cell);
            for (const CellWithParent next : m_neighbours.from(cell, exits))
                m_buckets.add(priorityOf(g, m_maze.cost(next.cell()), estimate(next.cell())), next);
            if constexpr (!usesG)
                m_buckets.lowerTo(priority - 1);
            return;
        }
        // Each move costs 1 and changes h by 1, so there are only two priorities.
        const qint64 h = !usesG ? priority : usesH ? m_distance.toSingleGoal(cell) : 0;
        const DirectionSet nearer = usesH ? exits & m_distance.nearer(cell) : DirectionSet();
        if constexpr (usesH)
            m_buckets.add(priorityOf(priority - h, 1, h - 1), m_neighbours.from(cell, nearer));
        m_buckets.add(priorityOf(priority - h, 1, h + 1), m_neighbours.from(cell, exits - nearer));
        if constexpr (!usesG)
            m_buckets.lowerTo(h - int(!nearer.isEmpty()));
    }

private:
    int estimate(Cell cell) const { return usesH ? m_distance.from(cell) : 0; }

    BucketQueue<ties> m_buckets;
    typename Topology::NeighbourTable m_neighbours;
    Maze m_maze;
    GoalDistance m_distance;
    bool m_areMovesAlike;
};
