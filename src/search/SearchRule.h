#pragma once

#include "search/Estimate.h"
#include "search/SolverChoice.h"
#include "search/frontiers/Heap.h"

/// Says which cells a search may take next, under some tie rule and some order of neighbours. It
/// is told each visit, and keeps no trace of its own to compare with. O(log n) a visit.
///
/// A cell waits once a neighbour has been visited, and its g is the least over those neighbours.
class SearchRule
{
public:
    /// What the next cell must have, among those that wait.
    enum class Demand {
        Nothing,
        FewestMoves,
        LatestAdding,      ///< a cell that is found again is added again
        LatestFirstAdding, ///< it is not
        LeastG,
        LeastF,
        LeastH,
    };
    enum class Standing { Allowed, NotFound, Visited, Outranked };

    /// Nothing for a solver that has no one frontier, or a bound.
    static std::optional<Demand> demandOf(const SolverChoice &solver);

    SearchRule(const Maze &maze, Demand demand, const SolverSettings &settings = {});

    Demand demand() const { return m_demand; }
    bool ordersByTime() const
    {
        return m_demand == Demand::LatestAdding || m_demand == Demand::LatestFirstAdding;
    }
    const Counters &counters() const { return m_counters; }
    Standing standingOf(Cell cell) const;
    /// One of the cells that are allowed. Nothing if none waits.
    std::optional<Cell> best() const;
    /// What a waiting cell is ranked by, in words such as "f = 12" or "added at step 3".
    QString rankOf(Cell cell) const;

    /// Whether a waiting cell has been found again by a way that is better than its first.
    bool wasImproved(Cell cell) const { return m_notes[cell].wasImproved; }
    /// The way to a cell that is waiting or visited.
    FrontierEntry entryOf(Cell cell) const
    {
        return {CellWithParent(cell, m_notes[cell].wayBack), m_notes[cell].g};
    }
    /// Lists the waiting cells, the best first. A cell may come more than once.
    void listWaiting(const Solver::EntryVisitor &visit) const;

    /// Cells that tie are listed by these numbers, one a cell. Call it before the first visit.
    void breakTiesBy(std::shared_ptr<const std::vector<qint32>> turns)
    {
        m_turns = std::move(turns);
    }
    /// The cell must be waiting.
    void visit(Cell cell);

private:
    enum class State : std::uint8_t { NotFound, Waiting, Visited };
    struct Notes
    {
        qint32 g = 0;
        qint32 addedAt = 0;
        State state = State::NotFound;
        DirectionSet wayBack = {};
        bool wasImproved = false;
    };
    struct Ranked
    {
        double key;
        qint32 turn;
        Cell cell;

        bool goesAfter(const Ranked &other) const
        {
            return std::tie(key, turn, cell) > std::tie(other.key, other.turn, other.cell);
        }
    };

    double keyOf(Cell cell) const;

    Maze m_maze;
    Demand m_demand;
    Estimate m_estimate;
    std::vector<Notes> m_notes;
    /// Keys only fall, so an outdated entry comes up only after its cell was visited.
    Heap<Ranked> m_waiting;
    std::shared_ptr<const std::vector<qint32>> m_turns;
    Counters m_counters{0, 1, 1};
};
