#pragma once

#include "search/SearchState.h"
#include "search/Solver.h"

/// Walks straight on until it meets a wall, then keeps its right hand on that wall. It needs no
/// memory and solves every perfect maze, but where the wall is an island, it comes back to where it
/// first touched it and gives up. O(cells).
template<typename Observer>
class WallFollower final : public BasicSolver
{
public:
    WallFollower(const Maze &maze, NeighbourOrder order, Observer &observer)
        : m_maze(maze)
        , m_cellData(maze.cellData().data())
        , m_state(maze)
        , m_observer(observer)
        , m_heading(order.directions.front())
    {
        for (unsigned bits = 1; bits < DirectionSet::combinations; ++bits) {
            for (const Direction heading : allDirections) {
                // Right if it can, else ahead, else left, else back.
                Direction choice = turned(heading, 1);
                while (!DirectionSet::fromBits(bits).contains(choice))
                    choice = turned(choice, 3);
                m_turns[bits][indexOf(heading)] = choice;
            }
        }
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }
    Reason reason() const override
    {
        if (steps() == 1)
            return Reason::Start;
        return m_reason;
    }
    /// The walk without its detours.
    std::optional<Route> route() const override
    {
        return steps() > 0 ? std::optional(m_state.routeTo(current())) : std::nullopt;
    }

private:
    void step()
    {
        const bool isFirst = counters().visited == 0;
        const Cell cell = isFirst ? m_maze.start() : m_maze.grid().neighbour(current(), m_heading);
        m_reason = m_firstTouch ? Reason::FollowingWall : Reason::SeekingWall;
        enter(CellWithParent(cell, isFirst ? DirectionSet() : opposite(m_heading)));
        const DirectionSet exits = m_cellData[cell].exits();
        if (m_state.isGoal(cell)) [[unlikely]]
            return end(Outcome::Found);
        if (exits.isEmpty()) [[unlikely]]
            return end(Outcome::NoRoute);

        if (m_firstTouch) [[likely]] {
            m_heading = m_turns[exits.bits()][indexOf(m_heading)];
            if (m_firstTouch->first == cell && m_firstTouch->second == m_heading) [[unlikely]]
                end(Outcome::GaveUp);
        } else if (!exits.contains(m_heading)) {
            m_heading = m_turns[exits.bits()][indexOf(turned(m_heading, 3))];
            m_firstTouch = std::pair(cell, m_heading);
        }
    }

    void enter(CellWithParent entry)
    {
        moveTo(entry.cell());
        const bool isNew = m_state.pass(entry);
        countVisits(int(isNew));
        isNew ? m_observer.expanded(entry, {}) : m_observer.revisited(entry.cell());
    }

    Maze m_maze;
    const CellData *m_cellData;
    SearchState m_state;
    Observer &m_observer;
    Direction m_heading;
    Reason m_reason = Reason::SeekingWall;
    std::optional<std::pair<Cell, Direction>> m_firstTouch;
    std::array<std::array<Direction, 4>, DirectionSet::combinations> m_turns{};
};
