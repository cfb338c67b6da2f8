#pragma once

#include "search/BucketQueue.h"
#include "search/GoalDistance.h"
#include "search/Solver.h"

// The frontiers of FrontierSearch. Each has:
//   allowsDuplicates       whether a cell that is already waiting is added again when it is found
//   again begin(cell)   adds a cell where the search starts add(cell, e)  adds the neighbours
//   behind the exits `e` of the cell that was taken last take()        removes the next entry
//   list(visit)   shows the entries in the order of taking

/// First in, first out makes a search breadth-first; last in, first out makes it depth-first.
template<Serve serve>
class ListFrontier
{
public:
    /// To go deep, a stack must enter a cell from where it was seen last.
    static constexpr bool allowsDuplicates = serve == Serve::Newest;
    static constexpr Solver::Reason reason =
        allowsDuplicates ? Solver::Reason::Newest : Solver::Reason::Oldest;

    ListFrontier(const Maze &maze, NeighbourOrder order)
        : m_neighbours(maze.grid(), allowsDuplicates ? order.reversed() : order)
    {
    }

    qint64 size() const { return m_list.size(); }
    CellWithParent at(qint64 index) const { return m_list.at(index); }

    void begin(Cell cell) { m_list.add(CellWithParent(cell)); }
    void add(Cell cell, DirectionSet exits) { m_list.add(m_neighbours.from(cell, exits)); }
    CellWithParent take() { return m_list.take(); }
    void list(const Solver::EntryVisitor &visit) const
    {
        for (qint64 i = 0; i < size() && visit({at(i), std::nullopt}); ++i) {
        }
    }

private:
    CellList<serve> m_list;
    NeighbourTable m_neighbours;
};

using QueueFrontier = ListFrontier<Serve::Oldest>;
using StackFrontier = ListFrontier<Serve::Newest>;

/// What a priority frontier orders by: g is the cost so far, h the Manhattan distance to a goal.
enum class Priority {
    Cost,     ///< g: Dijkstra's algorithm
    Estimate, ///< g + h: A*
    Distance, ///< h: greedy best-first
};

/// Takes the entry with the lowest priority. Keys are never stored with a cell: a neighbour's key
/// is the current one, plus what the move adds to g and to h.
template<Priority priority>
class PriorityFrontier
{
    static constexpr bool usesCost = priority != Priority::Distance;
    static constexpr bool usesDistance = priority != Priority::Cost;
    /// Dijkstra breaks ties as a queue does, and so is BFS where all cells cost the same.
    static constexpr Serve ties = usesDistance ? Serve::Newest : Serve::Oldest;

public:
    /// A cell costs the same from every side, so only A* can find a cheaper way to a waiting cell.
    static constexpr bool allowsDuplicates = priority == Priority::Estimate;
    static constexpr Solver::Reason reason = !usesDistance ? Solver::Reason::LowestCost
                                             : usesCost    ? Solver::Reason::LowestEstimate
                                                           : Solver::Reason::NearestGoal;

    PriorityFrontier(const Maze &maze, NeighbourOrder order)
        : m_buckets(usesCost ? CellData::highestCost + 1
                             : maze.grid().width() + maze.grid().height())
        , m_neighbours(maze.grid(), ties == Serve::Newest ? order.reversed() : order)
        , m_maze(maze)
        , m_distance(maze)
        , m_isPlain(!(usesCost && maze.hasTerrain())
                    && (!usesDistance || m_distance.hasSingleGoal()))
    {
    }

    void begin(Cell cell)
    {
        m_buckets.lowerTo(h(cell));
        m_buckets.add(h(cell), CellWithParent(cell));
    }

    void add(Cell cell, DirectionSet exits)
    {
        const qint64 key = m_buckets.lowestKey();
        if (m_isPlain) {
            // Only two keys are possible, so the neighbours go in two batches.
            const DirectionSet nearer =
                usesDistance ? exits & m_distance.nearer(cell) : DirectionSet();
            if constexpr (usesDistance)
                m_buckets.add(key + int(usesCost) - 1, m_neighbours.from(cell, nearer));
            m_buckets.add(key + int(usesCost) + int(usesDistance),
                          m_neighbours.from(cell, exits - nearer));
            if constexpr (!usesCost)
                m_buckets.lowerTo(key - int(!nearer.isEmpty()));
            return;
        }
        const qint64 costSoFar = key - h(cell);
        for (const CellWithParent next : m_neighbours.from(cell, exits))
            m_buckets.add(costSoFar + (usesCost ? m_maze.cost(next.cell()) : 0) + h(next.cell()),
                          next);
        if constexpr (!usesCost)
            m_buckets.lowerTo(key - 1);
    }

    CellWithParent take() { return m_buckets.take(); }

    void list(const Solver::EntryVisitor &visit) const
    {
        m_buckets.forEach([&](const auto &entry) { return visit({entry.found, entry.key}); });
    }

private:
    int h(Cell cell) const { return usesDistance ? m_distance.from(cell) : 0; }

    BucketQueue<ties> m_buckets;
    NeighbourTable m_neighbours;
    Maze m_maze;
    GoalDistance m_distance;
    bool m_isPlain;
};

using CostFrontier = PriorityFrontier<Priority::Cost>;
using EstimateFrontier = PriorityFrontier<Priority::Estimate>;
using DistanceFrontier = PriorityFrontier<Priority::Distance>;
