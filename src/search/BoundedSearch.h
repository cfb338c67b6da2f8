#pragma once

#include "search/Estimate.h"
#include "search/Solver.h"
#include "search/Topology.h"

/// What a bounded search holds below its bound, and whether the bound rises.
enum class Bound {
    FixedMoves,     ///< depth-limited search
    RisingMoves,    ///< iterative deepening
    RisingEstimate, ///< IDA*, which bounds f = g + h
};

/// Depth-first search that enters no cell beyond a bound. When a round has emptied the stack, the
/// next begins at the start, with the bound raised just enough to let in one more cell. So the
/// first route found is a best one.
///
/// The textbook's version forgets all cells off its path, and takes exponential time where there
/// are loops. This one keeps each cell's least g and refuses longer ways: O(cells) a round.
template<Bound bounded, typename Topology, typename Observer>
class BoundedSearch final : public BasicSolver
{
public:
    BoundedSearch(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : m_maze(maze)
        , m_settings(settings)
        , m_estimate(maze, settings)
        , m_topology(maze)
        , m_neighbours(maze, settings.orderOn(maze).reversed())
        , m_observer(observer)
        , m_notes(maze.grid().cellCount())
        , m_refusesLongerWays(bounded != Bound::FixedMoves)
    {
        beginRound(bounded == Bound::FixedMoves ? *settings.limit : measure(0, maze.start()));
        m_bound = m_nextBound;
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }
    Reason reason() const override
    {
        return current() == m_maze.start() ? Reason::Start : Reason::Newest;
    }
    std::optional<double> bound() const override { return m_bound; }

    std::optional<Route> route() const override
    {
        if (steps() == 0)
            return std::nullopt;
        std::vector<Direction> moves;
        for (Cell cell = m_foundGoal.value_or(current()); cell != m_maze.start();) {
            const Direction back = m_notes[cell].wayBack.first();
            moves.push_back(m_topology.wayBack(cell, back));
            cell = m_topology.neighbour(cell, back);
        }
        std::reverse(moves.begin(), moves.end());
        return Route(m_maze, m_maze.start(), std::move(moves));
    }

    void listFrontier(const EntryVisitor &visit) const override
    {
        for (auto entry = m_stack.rbegin(); entry != m_stack.rend(); ++entry) {
            if (!isStale(*entry) && !visit({entry->found, entry->g}))
                return;
        }
    }

private:
    struct Entry
    {
        CellWithParent found;
        qint32 g;
    };
    struct Notes
    {
        qint32 leastG = std::numeric_limits<qint32>::max();
        qint32 round = 0; ///< in which it was last added
        DirectionSet wayBack = {};
        bool isWaiting = false;
        bool wasVisited = false;
    };

    void step()
    {
        const Entry taken = take();
        const Cell cell = taken.found.cell();
        DirectionSet added;
        const bool isGoal = m_maze.isGoal(cell);
        const DirectionSet onward = isGoal ? DirectionSet() : m_maze.exits(cell);
        for (const CellWithParent next : m_neighbours.from(cell, onward - taken.found.wayBack())) {
            const int cost = bounded == Bound::RisingEstimate ? m_maze.cost(next.cell()) : 1;
            if (offer({next, taken.g + cost}))
                added = added | m_topology.wayBack(next.cell(), next.wayBack().first());
        }
        m_observer.expanded(m_topology, taken.found, added);
        if (isGoal || m_foundGoal)
            end(Outcome::Found);
        else if (counters().frontier == 0)
            endRound();
    }

    Entry take()
    {
        while (isStale(m_stack.back()))
            m_stack.pop_back();
        const Entry taken = m_stack.back();
        m_stack.pop_back();
        if (taken.found.cell() == m_maze.start()) {
            m_bound = m_nextBound;
            m_observer.restarted();
        }
        Notes &notes = m_notes[taken.found.cell()];
        notes.wayBack = taken.found.wayBack();
        notes.isWaiting = false;
        countVisits(int(!std::exchange(notes.wasVisited, true)));
        growFrontier(-1);
        moveTo(taken.found.cell());
        return taken;
    }

    /// Returns whether the neighbour was added.
    bool offer(const Entry &next)
    {
        const Cell cell = next.found.cell();
        Notes &notes = m_notes[cell];
        if (const double needed = measure(next.g, cell); needed > m_bound) {
            if (!notes.wasVisited)
                m_cutOff.emplace_back(cell, needed);
            return false;
        }
        const bool isNew = notes.round != m_round;
        const bool isShorter = next.g < notes.leastG;
        const bool movesToTop = notes.isWaiting && m_settings.mark == When::Taken;
        m_hasSeenOtherWay = m_hasSeenOtherWay || (!isNew && next.g != notes.leastG);
        if (m_refusesLongerWays && next.g > notes.leastG)
            return false;
        if (!isNew && !movesToTop && !(m_refusesLongerWays && isShorter))
            return false;
        push(next);
        if (m_settings.goal == When::Found && m_maze.isGoal(cell)) {
            notes.wayBack = next.found.wayBack();
            m_foundGoal = cell;
        }
        return true;
    }

    void push(const Entry &entry)
    {
        Notes &notes = m_notes[entry.found.cell()];
        notes.leastG = std::min(notes.leastG, entry.g);
        notes.round = m_round;
        growFrontier(int(!std::exchange(notes.isWaiting, true)));
        m_stack.push_back(entry);
    }

    void beginRound(double bound)
    {
        ++m_round;
        m_nextBound = bound;
        m_stack.clear();
        m_cutOff.clear();
        push({CellWithParent(m_maze.start()), 0});
        m_observer.found(m_maze.start());
    }

    void endRound()
    {
        std::optional<double> lowest;
        for (const auto &[cell, needed] : m_cutOff) {
            if (!m_notes[cell].wasVisited)
                lowest = std::min(needed, lowest.value_or(needed));
        }
        if (!lowest)
            return end(Outcome::NoRoute);
        if (bounded != Bound::FixedMoves)
            return beginRound(*lowest);
        // Under a fixed limit the first round is plain depth-first search. It may have entered a
        // cell by a long way, and so been cut off short of a goal that lies within the limit.
        if (m_hasSeenOtherWay && !std::exchange(m_refusesLongerWays, true))
            return beginRound(m_bound);
        end(Outcome::GaveUp);
    }

    bool isStale(const Entry &entry) const
    {
        const Notes &notes = m_notes[entry.found.cell()];
        return !notes.isWaiting || (m_refusesLongerWays && entry.g > notes.leastG);
    }
    double measure(qint32 g, Cell cell) const
    {
        return bounded == Bound::RisingEstimate ? m_estimate.f(g, cell) : g;
    }

    Maze m_maze;
    SolverSettings m_settings;
    Estimate m_estimate;
    Topology m_topology;
    typename Topology::NeighbourTable m_neighbours;
    Observer &m_observer;
    std::vector<Notes> m_notes;
    std::vector<Entry> m_stack;
    std::vector<std::pair<Cell, double>> m_cutOff; ///< each with the bound that would let it in
    std::optional<Cell> m_foundGoal;
    double m_bound = 0;
    double m_nextBound = 0; ///< holds once the start is taken
    qint32 m_round = 0;
    bool m_refusesLongerWays;
    bool m_hasSeenOtherWay = false;
};
