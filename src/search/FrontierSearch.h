#pragma once

#include "search/Frontiers.h"
#include "search/SearchState.h"

/// The one search routine: take a cell from the frontier, note where it was reached from, and add
/// its neighbours. The frontier alone decides which search this is: a queue makes it
/// breadth-first, a stack depth-first, and priorities Dijkstra, A* or greedy. O(cells).
template<template<typename> class FrontierOn, typename Topology, typename Observer>
class FrontierSearch final : public BasicSolver
{
    using Frontier = FrontierOn<Topology>;
    using State = SearchState<Topology>;

public:
    FrontierSearch(const Maze &maze, NeighbourOrder order, Observer &observer)
        : FrontierSearch(maze, order, observer, State(maze), std::array{maze.start()})
    {
    }

    /// Searches from all `sources` at once, over a state that may already have been worked on.
    FrontierSearch(const Maze &maze, NeighbourOrder order, Observer &observer, State state,
                   std::span<const Cell> sources)
        : m_state(std::move(state))
        , m_frontier(maze, order)
        , m_observer(observer)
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
        return steps() > 0 ? std::optional(m_state.routeTo(current())) : std::nullopt;
    }
    void listFrontier(const EntryVisitor &visit) const override
    {
        m_frontier.list([&](const FrontierEntry &entry) {
            return m_state.isVisited(entry.found.cell()) || visit(entry);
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
        m_frontier.add(cell, Frontier::allowsDuplicates ? next.unvisited : next.fresh);
        m_observer.expanded(m_state.topology(), entry, next.fresh);
        growFrontier(next.fresh.count() - 1);
        if (counters().frontier == 0) [[unlikely]]
            end(Outcome::NoRoute);
    }

    /// A cell that was added twice leaves a stale entry behind, which costs no step.
    CellWithParent takeNextUnvisited()
    {
        CellWithParent entry = m_frontier.take();
        while (Frontier::allowsDuplicates && m_state.isVisited(entry.cell()))
            entry = m_frontier.take();
        return entry;
    }

    State m_state;
    Frontier m_frontier;
    Observer &m_observer;
    bool m_mayMeetAgain;
};
