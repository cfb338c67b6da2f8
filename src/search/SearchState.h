#pragma once

#include "core/Route.h"
#include "core/ZeroedArray.h"
#include "search/Topology.h"

#include <algorithm>

/// A search's notes on each cell: found, visited, and reached from where. The same bits hold the
/// cell's exits until it is visited and the way back after, so that a step touches one place.
template<typename Topology>
class SearchState
{
    static constexpr int sides = Topology::sideCount;
    using Notes = std::conditional_t<sides <= 5, Byte, char16_t>;

public:
    struct Discovery
    {
        DirectionSet fresh;     ///< found for the first time
        DirectionSet unvisited; ///< fresh, or already waiting in the frontier
    };

    explicit SearchState(const Maze &maze)
        : m_maze(maze)
        , m_topology(maze)
        , m_notes(maze.grid().cellCount() + 2 * m_topology.margin())
        , m_first(&m_notes[m_topology.margin()])
    {
        if constexpr (sides == 4) {
            std::transform(maze.cellData().begin(), maze.cellData().end(), m_first,
                           [](CellData data) { return Notes(data.exits().bits()); });
        } else {
            for (Cell cell = 0, count = maze.grid().cellCount(); cell < count; ++cell)
                at(cell) = Notes(maze.exits(cell).bits());
        }
        for (const Cell goal : maze.goals())
            setGoal(goal, true);
    }

    const Topology &topology() const { return m_topology; }

    bool isFound(Cell cell) const { return (at(cell) & Found) != 0; }
    bool isVisited(Cell cell) const { return (at(cell) & Visited) != 0; }
    /// Only for a cell that is not yet visited.
    DirectionSet exits(Cell cell) const { return DirectionSet::fromBits(at(cell), sides); }
    /// Only for a visited cell.
    DirectionSet wayBack(Cell cell) const { return DirectionSet::fromBits(at(cell), sides); }

    /// To a search from both ends, each cell that was found from a goal is a goal too.
    bool isGoal(Cell cell) const { return (at(cell) & Goal) != 0; }
    void setGoal(Cell cell, bool isGoal)
    {
        at(cell) = Notes((at(cell) & ~Goal) | unsigned(isGoal) * Goal);
    }

    /// Which of some sides lead to a goal. It may name other sides too.
    DirectionSet goalsAround(Cell cell, DirectionSet some) const
    {
        return around(cell, some, Goal);
    }

    void markFound(Cell cell) { at(cell) |= Found; }
    /// Removes one side of a passage from a cell that is not yet visited.
    void close(Cell cell, Direction direction)
    {
        at(cell) &= Notes(~DirectionSet(direction).bits());
    }

    /// Records the way back, and returns the cell's other exits.
    DirectionSet visit(CellWithParent entry)
    {
        Notes &notes = at(entry.cell());
        const DirectionSet onward = DirectionSet::fromBits(notes, sides) - entry.wayBack(sides);
        notes = Notes((notes & Goal) | Found | Visited | entry.wayBack(sides).bits());
        return onward;
    }

    /// For a walker, who comes by more than once: keeps the first way back, without a branch.
    /// Returns whether this is the first visit.
    bool pass(CellWithParent entry)
    {
        Notes &notes = at(entry.cell());
        const unsigned isFirst = (~notes & Visited) / Visited;
        notes = Notes((notes ^ ((notes ^ entry.wayBack(sides).bits()) & (Found - 1) * isFirst))
                      | Found | Visited);
        return isFirst != 0;
    }

    /// Marks the cells behind `exits` as found, and says what they were before. The fresh ones
    /// become goals if `areGoals`.
    Discovery discover(Cell cell, DirectionSet exits, bool areGoals = false)
    {
        const Discovery discovery{exits - around(cell, exits, Found),
                                  exits - around(cell, exits, Visited)};
        setAround(cell, areGoals ? discovery.fresh : exits, Found | unsigned(areGoals) * Goal);
        return discovery;
    }

    /// The moves from a visited cell back to where its search began.
    std::vector<Direction> movesBack(Cell cell) const
    {
        std::vector<Direction> moves;
        for (DirectionSet back = wayBack(cell); !back.isEmpty(); back = wayBack(cell)) {
            moves.push_back(back.first());
            cell = m_topology.neighbour(cell, back.first());
        }
        return moves;
    }
    /// The route from where the search began to a visited cell.
    Route routeTo(Cell cell) const
    {
        std::vector<Direction> moves = movesBack(cell);
        for (Direction &move : moves) {
            const Cell parent = m_topology.neighbour(cell, move);
            move = m_topology.wayBack(std::exchange(cell, parent), move);
        }
        std::reverse(moves.begin(), moves.end());
        return {m_maze, cell, std::move(moves)};
    }

private:
    enum Note : unsigned { Found = 1 << sides, Visited = 2 << sides, Goal = 4 << sides };

    Notes &at(Cell cell) { return m_first[cell]; }
    Notes at(Cell cell) const { return m_first[cell]; }

    DirectionSet around(Cell cell, DirectionSet some, Note note) const
    {
        unsigned bits = 0;
        m_topology.forSides(cell, some, [&](Direction side, std::ptrdiff_t next) {
            bits |= (m_first[next] & note) << indexOf(side);
        });
        return DirectionSet::fromBits(bits / note, sides);
    }
    void setAround(Cell cell, DirectionSet some, unsigned notes)
    {
        m_topology.forSides(cell, some, [&](Direction side, std::ptrdiff_t next) {
            m_first[next] |= Notes(notes * unsigned(some.contains(side)));
        });
    }

    Maze m_maze;
    Topology m_topology;
    ZeroedArray<Notes> m_notes;
    Notes *m_first;
};
