#pragma once

#include "search/SearchState.h"
#include "search/Solver.h"

/// Walks straight on until it meets a wall, then keeps its right hand on that wall. It needs no
/// memory and solves every perfect maze, but where the wall is an island, it comes back to where it
/// first touched it and gives up. O(cells).
template<typename Topology, typename Observer>
class WallFollower final : public BasicSolver
{
public:
    WallFollower(const Maze &maze, const SolverSettings &settings, Observer &observer)
        : m_start(maze.start())
        , m_state(maze)
        , m_maze(maze)
        , m_observer(observer)
        , m_heading(*settings.orderOn(maze).begin())
    {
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
    static constexpr int sides = Topology::sideCount;
    /// For each set of exits and each side, the next exit anticlockwise. From the side that was
    /// come in by, that is right if it can, else ahead, else left, else back.
    static constexpr auto nextExit = [] {
        std::array<std::array<Direction, sides>, 1 << sides> table{};
        for (unsigned bits = 1; bits < table.size(); ++bits) {
            for (int side = 0; side < sides; ++side) {
                int choice = side;
                do {
                    choice = (choice + sides - 1) % sides;
                } while ((bits >> choice & 1U) == 0);
                table[bits][side] = Direction(choice);
            }
        }
        return table;
    }();

    void step()
    {
        const Topology &topology = m_state.topology();
        const bool isFirst = counters().visited == 0;
        const Cell cell = isFirst ? m_start : topology.neighbour(current(), m_heading);
        const Direction back = topology.wayBack(current(), m_heading);
        m_reason = m_firstTouch ? Reason::FollowingWall : Reason::SeekingWall;
        const bool isNew = enter(CellWithParent(cell, isFirst ? DirectionSet() : back));
        const DirectionSet exits = sides == 4 ? m_maze.dataOf(cell).exits() : m_maze.exits(cell);
        if (m_state.isGoal(cell)) [[unlikely]]
            return end(Outcome::Found);
        if (exits.isEmpty()) [[unlikely]]
            return end(Outcome::NoRoute);

        if (m_firstTouch) [[likely]] {
            m_heading = nextExit[exits.bits()][indexOf(back)];
            if (m_firstTouch->first == cell && m_firstTouch->second == m_heading) [[unlikely]]
                end(Outcome::GaveUp);
        } else if (!exits.contains(m_heading) || !isNew) {
            // Straight on round a ring meets no wall, but comes back.
            m_heading = nextExit[exits.bits()][indexOf(m_heading)];
            m_firstTouch = std::pair(cell, m_heading);
        }
    }

    bool enter(CellWithParent entry)
    {
        moveTo(entry.cell());
        const bool isNew = m_state.pass(entry);
        countVisits(int(isNew));
        isNew ? m_observer.expanded(m_state.topology(), entry, {})
              : m_observer.revisited(entry.cell());
        return isNew;
    }

    Cell m_start;
    SearchState<Topology> m_state;
    Maze m_maze;
    Observer &m_observer;
    Direction m_heading;
    Reason m_reason = Reason::SeekingWall;
    std::optional<std::pair<Cell, Direction>> m_firstTouch;
};
