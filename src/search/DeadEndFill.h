#pragma once

#include "search/FrontierSearch.h"

/// Looks at the maze from above and fills each dead end, back to its junction. In a perfect maze
/// only the route stays open; where loops remain there is still a choice. Breadth-first search over
/// the open cells settles both. O(cells).
template<typename Topology, typename Observer>
class DeadEndFill final : public Solver
{
public:
    DeadEndFill(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : m_maze(maze)
        , m_order(settings.orderOn(maze))
        , m_observer(observer)
        , m_state(maze)
    {
        findDeadEnd();
    }

    void advance(Steps count) override
    {
        repeat(count, [this] {
            if (!m_search)
                return fill();
            m_search->advance(1);
            if (m_search->isDone())
                stop();
        });
    }

    Outcome outcome() const override { return m_search ? m_search->outcome() : Outcome::Searching; }
    Counters counters() const override
    {
        Counters counters = m_search ? m_search->counters() : Counters();
        counters.visited += m_filled;
        return counters;
    }
    Cell current() const override { return isSearching() ? m_search->current() : m_current; }
    Reason reason() const override { return isSearching() ? m_search->reason() : Reason::DeadEnd; }
    std::optional<Route> route() const override
    {
        return m_search ? m_search->route() : std::nullopt;
    }
    void listFrontier(const EntryVisitor &visit) const override
    {
        if (m_search)
            m_search->listFrontier(visit);
    }

private:
    bool isSearching() const { return m_search && m_search->steps() > 0; }

    bool isDeadEnd(Cell cell) const
    {
        return m_state.exits(cell).count() == 1 && !m_state.isGoal(cell) && cell != m_maze.start();
    }

    void fill()
    {
        m_current = m_next;
        const Direction way = m_state.exits(m_current).first();
        m_next = m_state.topology().neighbour(m_current, way);
        m_state.close(m_current, way);
        m_state.close(m_next, m_state.topology().wayBack(m_current, way));
        m_observer.ruledOut(m_current);
        ++m_filled;
        if (!isDeadEnd(m_next))
            findDeadEnd();
    }

    /// One pass in reading order is enough, since each corridor is followed to its end.
    void findDeadEnd()
    {
        const Cell count = m_maze.grid().cellCount();
        for (m_next = m_scanned; m_next < count && !isDeadEnd(m_next); ++m_next) {
        }
        m_scanned = m_next;
        if (m_next == count)
            m_search.emplace(m_maze, SolverSettings{m_order}, m_observer, std::move(m_state),
                             std::array{m_maze.start()});
    }

    Maze m_maze;
    NeighbourOrder m_order;
    Observer &m_observer;
    SearchState<Topology> m_state;
    std::optional<FrontierSearch<QueueFrontier<Topology>, Topology, Observer>> m_search;
    Cell m_scanned = 0;
    Cell m_next = 0;
    Cell m_current = 0;
    qint64 m_filled = 0;
};
