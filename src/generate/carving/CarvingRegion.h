#pragma once

#include "core/Prefetch.h"
#include "core/ZeroedArray.h"
#include "generate/carving/Carving.h"
#include "generate/carving/WallWeights.h"
#include "generate/outlines/Region.h"

/// Any shape, in any outline, with the operations of CarvingGrid. Each cell knows which of its
/// sides lead to others; the rest lead to one sentinel after the last cell.
class CarvingRegion final : public Carving
{
public:
    static constexpr bool fillsInReadingOrder = false;

    explicit CarvingRegion(const Region &region);

    const Grid &grid() const { return m_grid; }
    int sideCount() const { return m_grid.sideCount(); }
    PaddedIndex nth(Cell rank) const;
    PaddedIndex middle() const { return nth(m_region.cellCount() / 2); }
    static WallWeights::Weight numberOf(Wall wall)
    {
        return WallWeights::Weight(wall.cell) * 8 + indexOf(wall.side);
    }
    static Wall wallOf(WallWeights::Weight number)
    {
        return {Cell(number / 8), Direction(number % 8)};
    }

    PaddedIndex paddedIndexOf(Cell cell) const override { return cell; }
    Cell cellOf(PaddedIndex cell) const override { return Cell(cell); }
    PaddedIndex neighbour(PaddedIndex cell, Direction side) const
    {
        return sidesOf(cell).contains(side) ? m_grid.neighbour(Cell(cell), side) : m_sentinel;
    }

    State state(PaddedIndex cell) const override { return State(m_cells[cell].state); }
    bool isLeftToCarve(PaddedIndex cell) const
    {
        return (m_cells[cell].state & unsigned(State::Border)) == 0;
    }
    void setState(PaddedIndex cell, State state) { m_cells[cell].state = Byte(state); }
    DirectionSet around(PaddedIndex cell, State wanted) const
    {
        // All sides are looked at, since a loop over those that exist is a branch for each.
        const auto isAt = [&](PaddedIndex next) { return unsigned(state(next) == wanted); };
        const unsigned sides = m_cells[cell].sides;
        unsigned bits = 0;
        if (m_grid.hasFixedOffsets()) {
            for (int side = 0; side < mostSides; ++side)
                bits |= isAt(cell + m_grid.offset(Direction(side))) << side;
        } else {
            const std::array<Cell, mostSides> cells = Rings::around(Cell(cell)).cells;
            for (int side = 0; side < 5; ++side)
                bits |= isAt(cells[side] & -int(sides >> side & 1U)) << side;
        }
        return DirectionSet::fromBits(bits & sides, mostSides);
    }
    void setPendingAround(PaddedIndex cell, DirectionSet sides)
    {
        for (const Direction side : sides)
            setState(neighbour(cell, side), State::Pending);
    }
    void setPending(PaddedIndex cell, Direction arrow)
    {
        setState(cell, State::Pending);
        m_cells[cell].arrow = arrow;
    }
    Direction arrow(PaddedIndex cell) const { return m_cells[cell].arrow; }
    void prefetchAround(PaddedIndex cell) const { prefetch(&m_cells[cell]); }

    PaddedIndex carve(PaddedIndex cell, Direction side)
    {
        const PaddedIndex next = m_grid.neighbour(Cell(cell), side);
        open(cell, side);
        open(next, m_grid.wayBack(Cell(cell), side));
        return next;
    }
    PaddedIndex carveIntoNew(PaddedIndex cell, Direction side)
    {
        const PaddedIndex next = carve(cell, side);
        m_cells[next].arrow = DirectionSet::fromBits(m_cells[next].exits, mostSides).first();
        return next;
    }

    Maze toMaze(Maze::Topology topology) const override;

private:
    struct Notes
    {
        Byte sides;
        Byte exits;
        Byte state;
        Direction arrow;
    };

    DirectionSet sidesOf(PaddedIndex cell) const
    {
        return DirectionSet::fromBits(m_cells[cell].sides, mostSides);
    }
    void open(PaddedIndex cell, Direction side)
    {
        m_cells[cell].exits |= Byte(DirectionSet(side).bits());
        setState(cell, State::InMaze);
    }

    Region m_region;
    Grid m_grid;
    PaddedIndex m_sentinel;
    ZeroedArray<Notes> m_storage; ///< with a spare row before and after the cells
    Notes *m_cells;
};
