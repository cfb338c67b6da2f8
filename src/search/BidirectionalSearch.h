#pragma once

#include "search/SearchState.h"
#include "search/frontiers/Frontiers.h"

/// Two breadth-first searches, from the start and from the goals, until one finds a cell of the
/// other. They take turns by whole layers: that is what makes the first meeting a shortest route.
/// O(cells).
template<typename Topology, typename Observer>
class BidirectionalSearch final : public BasicSolver
{
public:
    BidirectionalSearch(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : m_maze(maze)
        , m_order(settings.orderOn(maze))
        , m_state(maze)
        , m_fromStart(maze, settings)
        , m_fromGoal(maze, settings)
        , m_observer(observer)
    {
        // All cells that are found from the goals count as goals.
        for (const Cell goal : maze.goals())
            begin(m_fromGoal, goal);
        if (maze.isGoal(maze.start()))
            m_meeting = CellWithParent(maze.start());
        else
            begin(m_fromStart, maze.start());
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { m_meeting ? meet() : step(); });
    }

    Reason reason() const override
    {
        if (steps() == 1)
            return Reason::Start;
        if (outcome() == Outcome::Found)
            return Reason::Meeting;
        return m_isGoalsTurn ? Reason::OldestFromGoal : Reason::Oldest;
    }

    std::optional<Route> route() const override
    {
        if (outcome() == Outcome::Found)
            return joinedRoute();
        return steps() > 0 ? std::optional(m_state.routeTo(current())) : std::nullopt;
    }

    /// The rest of this layer, then the other side's, then what this layer has found so far.
    void listFrontier(const EntryVisitor &visit) const override
    {
        const auto list = [&](const QueueFrontier<Topology> &queue, qint64 from, qint64 to) {
            for (qint64 i = from; i < to; ++i) {
                if (!m_state.isVisited(queue.at(i).cell()) && !visit({queue.at(i)}))
                    return false;
            }
            return true;
        };
        if (m_meeting && !isDone() && !visit({*m_meeting}))
            return;
        const QueueFrontier<Topology> &own = m_isGoalsTurn ? m_fromGoal : m_fromStart;
        const QueueFrontier<Topology> &other = m_isGoalsTurn ? m_fromStart : m_fromGoal;
        const qint64 layer = std::min(m_leftInLayer, own.size());
        if (list(own, 0, layer) && list(other, 0, other.size()))
            list(own, layer, own.size());
    }

private:
    QueueFrontier<Topology> &queue() { return m_isGoalsTurn ? m_fromGoal : m_fromStart; }

    void begin(QueueFrontier<Topology> &side, Cell cell)
    {
        side.begin(cell);
        m_state.markFound(cell);
        m_observer.found(cell);
        growFrontier(1);
    }

    void step()
    {
        if (m_leftInLayer == 0) {
            m_isGoalsTurn = !m_isGoalsTurn;
            m_leftInLayer = queue().size();
        }
        --m_leftInLayer;
        const CellWithParent entry = queue().take();
        const Cell cell = entry.cell();
        const DirectionSet onward = m_state.visit(entry);
        const DirectionSet fromGoals = m_state.goalsAround(cell, onward);
        const DirectionSet fresh = m_state.discover(cell, onward, m_isGoalsTurn).fresh;
        queue().add(cell, fresh);
        record(entry, fresh);

        const DirectionSet ofOtherSide =
            m_isGoalsTurn ? onward - fresh - fromGoals : onward & fromGoals;
        if (!ofOtherSide.isEmpty()) [[unlikely]]
            noteMeeting(cell, ofOtherSide);
        else if (queue().size() == 0) [[unlikely]]
            end(Outcome::NoRoute);
    }

    void noteMeeting(Cell cell, DirectionSet ways)
    {
        const Direction way = *std::find_if(m_order.begin(), m_order.end(),
                                            [&](Direction each) { return ways.contains(each); });
        m_bridge = m_maze.grid().wayBack(cell, way);
        const QueueFrontier<Topology> &other = m_isGoalsTurn ? m_fromStart : m_fromGoal;
        for (qint64 i = 0; !m_meeting; ++i) {
            if (other.at(i).cell() == m_maze.neighbour(cell, way))
                m_meeting = other.at(i);
        }
    }

    /// The last step takes the cell that both searches have found.
    void meet()
    {
        m_state.visit(*m_meeting);
        record(*m_meeting, {});
        end(Outcome::Found);
    }

    void record(CellWithParent entry, DirectionSet fresh)
    {
        moveTo(entry.cell());
        countVisits(1);
        growFrontier(fresh.count() - 1);
        m_observer.expanded(m_state.topology(), entry, fresh);
    }

    Route joinedRoute() const
    {
        if (!m_bridge)
            return Route(m_maze, current());
        const Cell across = m_maze.neighbour(current(), *m_bridge);
        Route route = m_state.routeTo(m_isGoalsTurn ? current() : across);
        route.append(m_maze,
                     m_isGoalsTurn ? *m_bridge : m_maze.grid().wayBack(current(), *m_bridge));
        for (const Direction move : m_state.movesBack(m_isGoalsTurn ? across : current()))
            route.append(m_maze, move);
        return route;
    }

    Maze m_maze;
    NeighbourOrder m_order;
    SearchState<Topology> m_state;
    QueueFrontier<Topology> m_fromStart;
    QueueFrontier<Topology> m_fromGoal;
    Observer &m_observer;
    bool m_isGoalsTurn = false;
    qint64 m_leftInLayer = 1;
    std::optional<CellWithParent> m_meeting;
    std::optional<Direction> m_bridge; ///< from the meeting cell to the side that found it second
};
