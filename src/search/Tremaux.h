#pragma once

#include "search/SearchState.h"
#include "search/Solver.h"

/// Trémaux's rule, for someone inside the maze with a piece of chalk: take an unmarked passage and
/// mark it; if it leads to a place seen before, turn back; with none left, leave by the passage
/// that first led here. It is depth-first search on foot, and uses no passage more than twice.
/// O(cells).
template<typename Topology, typename Observer>
class Tremaux final : public BasicSolver
{
public:
    Tremaux(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : m_start(maze.start())
        , m_state(maze)
        , m_chalk(maze)
        , m_neighbours(maze, settings.orderOn(maze))
        , m_observer(observer)
    {
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }
    Reason reason() const override { return m_reason; }
    std::optional<Route> route() const override
    {
        return steps() > 0 ? std::optional(m_state.routeTo(current())) : std::nullopt;
    }

private:
    void step()
    {
        if (counters().visited == 0) [[unlikely]]
            enterNew(CellWithParent(m_start));
        else if (!m_turnBack.isEmpty())
            goBack(std::exchange(m_turnBack, {}), Reason::TurnedBack);
        else if (!m_chalk.exits(current()).isEmpty())
            takeUnmarkedPassage();
        else
            retreat();

        if (current() == m_start && !isDone() && m_turnBack.isEmpty()
            && m_chalk.exits(m_start).isEmpty())
            end(Outcome::NoRoute);
    }

    void takeUnmarkedPassage()
    {
        const CellWithParent next =
            m_neighbours.from(current(), m_chalk.exits(current())).items.front();
        const Direction back = next.wayBack(Topology::sideCount).first();
        m_chalk.close(current(), m_state.topology().wayBack(next.cell(), back));
        m_chalk.close(next.cell(), back);
        m_reason = Reason::NewPassage;
        if (m_state.isVisited(next.cell())) {
            moveTo(next.cell());
            m_observer.revisited(next.cell());
            m_turnBack = back;
        } else {
            enterNew(next);
        }
    }

    void enterNew(CellWithParent entry)
    {
        m_state.visit(entry);
        moveTo(entry.cell());
        countVisits(1);
        m_observer.expanded(m_state.topology(), entry, {});
        if (m_state.isGoal(entry.cell())) [[unlikely]]
            end(Outcome::Found);
    }

    void retreat()
    {
        m_observer.ruledOut(current());
        goBack(m_state.wayBack(current()), Reason::Retreat);
    }

    void goBack(DirectionSet way, Reason why)
    {
        moveTo(m_state.topology().neighbour(current(), way.first()));
        m_observer.revisited(current());
        m_reason = why;
    }

    Cell m_start;
    SearchState<Topology> m_state;
    SearchState<Topology> m_chalk; ///< its exits are the passages with no mark yet
    typename Topology::NeighbourTable m_neighbours;
    Observer &m_observer;
    DirectionSet m_turnBack;
    Reason m_reason = Reason::Start;
};
