#pragma once

#include "search/SearchState.h"
#include "search/frontiers/Frontiers.h"

/// The one search routine: take a cell from the frontier, note where it was reached from, and add
/// its neighbours. The frontier alone decides which search this is: a queue makes it
/// breadth-first, a stack depth-first, and priorities Dijkstra, A* or greedy. O(cells).
template<typename Frontier, typename Topology, typename Observer>
class FrontierSearch final : public BasicSolver
{

    using State = SearchState<Topology>;

public:
    FrontierSearch(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : FrontierSearch(maze, settings, observer, State(maze), std::array{maze.start()})
    {
    }

    /// Searches from all `sources` at once, over a state that may already have been worked on.
    FrontierSearch(const Maze &maze, const SolverSettings &settings, Observer &observer,
                   State state, std::span<const Cell> sources)
        : m_state(std::move(state))
        , m_frontier(maze, settings)
        , m_observer(observer)
        , m_order(settings.orderOn(maze))
        , m_testsOnFinding(settings.goal == When::Found)
        , m_mayMeetAgain(!maze.isKnownPerfect() || sources.size() > 1)
    {
        for (const Cell source : sources) {
            m_state.markFound(source);
            m_frontier.begin(source);
            m_observer.found(source);
            growFrontier(1);
        }
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }
    Reason reason() const override { return steps() == 1 ? Reason::Start : Frontier::reason; }
    std::optional<Route> route() const override
    {
        return steps() > 0 ? std::optional(m_state.routeTo(m_foundGoal.value_or(current())))
                           : std::nullopt;
    }
    void listFrontier(const EntryVisitor &visit) const override
    {
        m_frontier.list([&](const FrontierEntry &entry) {
            const Cell cell = entry.found.cell();
            return (m_state.isVisited(cell) && cell != m_foundGoal) || visit(entry);
        });
    }

private:
    void step()
    {
        const CellWithParent entry = takeNextUnvisited();
        const Cell cell = entry.cell();
        const bool isGoal = m_state.isGoal(cell);
        const DirectionSet onward = m_state.visit(entry);
        moveTo(cell);
        countVisits(1);
        if (isGoal) [[unlikely]] {
            m_observer.expanded(m_state.topology(), entry, {});
            growFrontier(-1);
            return end(Outcome::Found);
        }

        // Without loops, whatever lies beyond an exit is new, and there is no need to look.
        const auto next = m_mayMeetAgain ? m_state.discover(cell, onward)
                                         : typename State::Discovery{onward, onward};
        m_frontier.add(cell, m_frontier.allowsDuplicates() ? next.unvisited : next.fresh);
        m_observer.expanded(m_state.topology(), entry, next.fresh);
        growFrontier(next.fresh.count() - 1);
        if (counters().frontier == 0) [[unlikely]]
            end(Outcome::NoRoute);
        else if (m_testsOnFinding) [[unlikely]]
            endAtFirstGoal(cell, next.fresh);
    }

    void endAtFirstGoal(Cell cell, DirectionSet found)
    {
        const Topology &topology = m_state.topology();
        for (const Direction side : m_order) {
            if (found.contains(side) && m_state.isGoal(topology.neighbour(cell, side))) {
                m_foundGoal = topology.neighbour(cell, side);
                m_state.visit(CellWithParent(*m_foundGoal, topology.wayBack(cell, side)));
                return end(Outcome::Found);
            }
        }
    }

    /// A cell that was added twice leaves a stale entry behind, which costs no step.
    CellWithParent takeNextUnvisited()
    {
        CellWithParent entry = m_frontier.take();
        while (m_frontier.allowsDuplicates() && m_state.isVisited(entry.cell()))
            entry = m_frontier.take();
        return entry;
    }

    State m_state;
    Frontier m_frontier;
    Observer &m_observer;
    NeighbourOrder m_order;
    bool m_testsOnFinding;
    bool m_mayMeetAgain;
    std::optional<Cell> m_foundGoal;
};
