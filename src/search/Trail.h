#pragma once

#include "core/Route.h"
#include "core/ZeroedArray.h"
#include "search/Arrival.h"

/// A search's notes on each cell: found, visited, and reached from where. The same byte holds the
/// cell's exits until it is visited and the way back after, so that a step touches one place.
class Trail
{
public:
    struct Discovery
    {
        DirectionSet fresh;     ///< found for the first time
        DirectionSet unvisited; ///< fresh, or already waiting in the frontier
    };

    explicit Trail(const Maze &maze);

    bool isFound(Cell cell) const { return (at(cell) & Found) != 0; }
    bool isVisited(Cell cell) const { return (at(cell) & Visited) != 0; }
    /// Only for a cell that is not yet visited.
    DirectionSet exits(Cell cell) const { return DirectionSet::fromBits(at(cell)); }
    /// Only for a visited cell.
    DirectionSet wayBack(Cell cell) const { return DirectionSet::fromBits(at(cell)); }

    /// A flag that is set on the goals. A search may set and clear it on other cells.
    bool isFlagged(Cell cell) const { return (at(cell) & Flagged) != 0; }
    void setFlagged(Cell cell, bool flagged)
    {
        at(cell) = Byte((at(cell) & ~Flagged) | unsigned(flagged) * Flagged);
    }

    DirectionSet flaggedAround(Cell cell) const { return around(cell, Flagged); }

    void markFound(Cell cell) { at(cell) |= Found; }
    /// Removes one side of a passage from a cell that is not yet visited.
    void close(Cell cell, Direction direction)
    {
        at(cell) &= Byte(~DirectionSet(direction).bits());
    }

    /// Records the way back, and returns the cell's other exits.
    DirectionSet visit(Arrival arrival)
    {
        Byte &notes = at(arrival.cell());
        const DirectionSet onward = DirectionSet::fromBits(notes) - arrival.wayBack();
        notes = Byte((notes & Flagged) | Found | Visited | arrival.wayBack().bits());
        return onward;
    }

    /// For a walker, who comes by more than once: keeps the first way back, without a branch.
    /// Returns whether this is the first visit.
    bool pass(Arrival arrival)
    {
        Byte &notes = at(arrival.cell());
        const unsigned isFirst = (~notes & Visited) / Visited;
        notes =
            Byte((notes ^ ((notes ^ arrival.wayBack().bits()) & 15U * isFirst)) | Found | Visited);
        return isFirst != 0;
    }

    /// Marks the cells behind `exits` as found, and says what they were before. The fresh ones
    /// are flagged too if `flags`.
    Discovery discover(Cell cell, DirectionSet exits, bool flags = false)
    {
        const Discovery discovery{exits - around(cell, Found), exits - around(cell, Visited)};
        setAround(cell, flags ? discovery.fresh : exits, Found | unsigned(flags) * Flagged);
        return discovery;
    }

    /// The moves from a visited cell back to where its search began.
    std::vector<Direction> movesBack(Cell cell) const;
    /// The route from where the search began to a visited cell.
    Route routeTo(Cell cell) const;

private:
    enum Note : unsigned { Found = 0x10, Visited = 0x20, Flagged = 0x40 };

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
