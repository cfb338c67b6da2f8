#pragma once

#include "core/Route.h"
#include "core/ZeroedArray.h"
#include "search/CellWithParent.h"

/// A search's notes on each cell: found, visited, and reached from where. The same byte holds the
/// cell's exits until it is visited and the way back after, so that a step touches one place.
class SearchState
{
public:
    struct Discovery
    {
        DirectionSet fresh;     ///< found for the first time
        DirectionSet unvisited; ///< fresh, or already waiting in the frontier
    };

    explicit SearchState(const Maze &maze);

    bool isFound(Cell cell) const { return (at(cell) & Found) != 0; }
    bool isVisited(Cell cell) const { return (at(cell) & Visited) != 0; }
    /// Only for a cell that is not yet visited.
    DirectionSet exits(Cell cell) const { return DirectionSet::fromBits(at(cell)); }
    /// Only for a visited cell.
    DirectionSet wayBack(Cell cell) const { return DirectionSet::fromBits(at(cell)); }

    /// To a search from both ends, each cell that was found from a goal is a goal too.
    bool isGoal(Cell cell) const { return (at(cell) & Goal) != 0; }
    void setGoal(Cell cell, bool isGoal)
    {
        at(cell) = Byte((at(cell) & ~Goal) | unsigned(isGoal) * Goal);
    }

    DirectionSet goalsAround(Cell cell) const { return around(cell, Goal); }

    void markFound(Cell cell) { at(cell) |= Found; }
    /// Removes one side of a passage from a cell that is not yet visited.
    void close(Cell cell, Direction direction)
    {
        at(cell) &= Byte(~DirectionSet(direction).bits());
    }

    /// Records the way back, and returns the cell's other exits.
    DirectionSet visit(CellWithParent entry)
    {
        Byte &notes = at(entry.cell());
        const DirectionSet onward = DirectionSet::fromBits(notes) - entry.wayBack();
        notes = Byte((notes & Goal) | Found | Visited | entry.wayBack().bits());
        return onward;
    }

    /// For a walker, who comes by more than once: keeps the first way back, without a branch.
    /// Returns whether this is the first visit.
    bool pass(CellWithParent entry)
    {
        Byte &notes = at(entry.cell());
        const unsigned isFirst = (~notes & Visited) / Visited;
        notes =
            Byte((notes ^ ((notes ^ entry.wayBack().bits()) & 15U * isFirst)) | Found | Visited);
        return isFirst != 0;
    }

    /// Marks the cells behind `exits` as found, and says what they were before. The fresh ones
    /// become goals if `areGoals`.
    Discovery discover(Cell cell, DirectionSet exits, bool areGoals = false)
    {
        const Discovery discovery{exits - around(cell, Found), exits - around(cell, Visited)};
        setAround(cell, areGoals ? discovery.fresh : exits, Found | unsigned(areGoals) * Goal);
        return discovery;
    }

    /// The moves from a visited cell back to where its search began.
    std::vector<Direction> movesBack(Cell cell) const;
    /// The route from where the search began to a visited cell.
    Route routeTo(Cell cell) const;

private:
    enum Note : unsigned { Found = 0x10, Visited = 0x20, Goal = 0x40 };

    Byte &at(Cell cell) { return m_first[cell]; }
    Byte at(Cell cell) const { return m_first[cell]; }

    // A spare row above and below lets these two reach all four sides without asking which exist.
    DirectionSet around(Cell cell, Note note) const
    {
        const Byte *here = m_first + cell;
        return DirectionSet::fromBits(((here[-m_stride] & note) | (here[1] & note) << 1
                                       | (here[m_stride] & note) << 2 | (here[-1] & note) << 3)
                                      / note);
    }
    void setAround(Cell cell, DirectionSet directions, unsigned notes)
    {
        Byte *here = m_first + cell;
        here[-m_stride] |= Byte(notes * unsigned(directions.contains(Direction::North)));
        here[1] |= Byte(notes * unsigned(directions.contains(Direction::East)));
        here[m_stride] |= Byte(notes * unsigned(directions.contains(Direction::South)));
        here[-1] |= Byte(notes * unsigned(directions.contains(Direction::West)));
    }

    Grid m_grid;
    std::ptrdiff_t m_stride;
    ZeroedArray<Byte> m_notes;
    Byte *m_first;
};
