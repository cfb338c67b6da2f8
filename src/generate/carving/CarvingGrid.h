#pragma once

#include "core/Prefetch.h"
#include "core/ZeroedArray.h"
#include "generate/carving/Carving.h"
#include "generate/carving/WallWeights.h"
#include "generate/outlines/Region.h"

/// A whole rectangle of squares: a byte a cell, with a border of sentinels round it so that no
/// algorithm has to ask where the edge is.
class CarvingGrid final : public Carving
{
public:
    /// Whether the first cell that is not carved touches one that is, if carving began at the
    /// first.
    static constexpr bool fillsInReadingOrder = true;

    explicit CarvingGrid(const Region &region);

    const Grid &grid() const { return m_grid; }
    static constexpr int sideCount() { return 4; }
    /// The cell that has so many before it.
    PaddedIndex nth(Cell rank) const { return paddedIndexOf(rank); }
    PaddedIndex middle() const { return indexAt(m_grid.width() / 2, m_grid.height() / 2); }
    static WallWeights::Weight numberOf(Wall wall) { return WallWeights::numberOf(wall); }
    static Wall wallOf(WallWeights::Weight number) { return WallWeights::wallNumbered(number); }
    PaddedIndex indexAt(int x, int y) const { return (y + 1) * m_stride + x; }
    PaddedIndex paddedIndexOf(Cell cell) const override
    {
        const QPoint point = m_grid.squarePointOf(cell);
        return indexAt(point.x(), point.y());
    }
    Cell cellOf(PaddedIndex cell) const override
    {
        return m_grid.cellAt(int(cell % m_stride), int(cell / m_stride) - 1);
    }
    PaddedIndex neighbour(PaddedIndex cell, Direction direction) const
    {
        return cell + m_offsets[indexOf(direction)];
    }
    /// One past the last cell.
    PaddedIndex end() const { return indexAt(m_grid.width(), m_grid.height() - 1); }

    State state(PaddedIndex cell) const override { return State(m_cells[cell] & stateMask); }
    /// Untouched or pending, in one test.
    bool isLeftToCarve(PaddedIndex cell) const
    {
        return (m_cells[cell] & unsigned(State::Border)) == 0;
    }
    void setState(PaddedIndex cell, State state)
    {
        m_cells[cell] = Byte((m_cells[cell] & ~stateMask) | unsigned(state));
    }
    /// The directions in which the neighbour is in `wanted`.
    DirectionSet around(PaddedIndex cell, State wanted) const
    {
        return DirectionSet::of(state(cell - m_stride) == wanted, state(cell + 1) == wanted,
                                state(cell + m_stride) == wanted, state(cell - 1) == wanted);
    }

    /// Makes the untouched neighbours in `directions` pending.
    void setPendingAround(PaddedIndex cell, DirectionSet directions)
    {
        for (const Direction direction : allDirections)
            m_cells[neighbour(cell, direction)] |=
                Byte(unsigned(State::Pending) * unsigned(directions.contains(direction)));
    }
    /// Makes a cell outside the maze pending, with an arrow.
    void setPending(PaddedIndex cell, Direction arrow)
    {
        m_cells[cell] = Byte(unsigned(State::Pending) | unsigned(indexOf(arrow)) << arrowShift);
    }

    /// A direction that an algorithm may note in each cell.
    Direction arrow(PaddedIndex cell) const { return Direction(m_cells[cell] >> arrowShift); }
    /// Has a cell and its neighbours brought into the cache, for a step that comes later.
    void prefetchAround(PaddedIndex cell) const
    {
        for (const PaddedIndex row : {cell - m_stride, cell, cell + m_stride})
            prefetch(&m_cells[row]);
    }

    /// Opens the wall to a neighbour, takes both into the maze, and returns the neighbour.
    PaddedIndex carve(PaddedIndex cell, Direction direction)
    {
        const PaddedIndex next = neighbour(cell, direction);
        m_cells[cell] |= Byte(DirectionSet(direction).bits() | stateMask);
        m_cells[next] |= Byte(DirectionSet(opposite(direction)).bits() | stateMask);
        return next;
    }
    /// The same for an untouched neighbour, which need not be read. Its arrow points back.
    PaddedIndex carveIntoNew(PaddedIndex cell, Direction direction)
    {
        const PaddedIndex next = neighbour(cell, direction);
        m_cells[cell] |= Byte(DirectionSet(direction).bits());
        m_cells[next] = Byte(entered >> 8 * indexOf(direction));
        return next;
    }
    /// Carves if `wanted`, without a branch, for algorithms that decide by the toss of a coin.
    void carveIf(bool wanted, PaddedIndex cell, Direction direction)
    {
        const unsigned mask = 0U - unsigned(wanted);
        m_cells[cell] |= Byte((DirectionSet(direction).bits() & mask) | stateMask);
        m_cells[neighbour(cell, direction)] |=
            Byte((DirectionSet(opposite(direction)).bits() | stateMask) & mask);
    }
    void buildWall(PaddedIndex cell, Direction direction)
    {
        m_cells[cell] &= Byte(~DirectionSet(direction).bits());
        m_cells[neighbour(cell, direction)] &= Byte(~DirectionSet(opposite(direction)).bits());
    }
    /// Takes every cell into the maze, with no walls between them.
    void clearAll();

    Maze toMaze(Maze::Topology topology) const override;

private:
    static constexpr unsigned stateMask = 0x30;
    static constexpr int arrowShift = 6;

    /// For each direction of a move, a byte: the cell that it enters.
    static constexpr std::uint32_t entered = [] {
        std::uint32_t bytes = 0;
        for (const Direction move : allDirections)
            bytes |= (stateMask | DirectionSet(opposite(move)).bits()
                      | unsigned(indexOf(opposite(move))) << arrowShift)
                     << 8 * indexOf(move);
        return bytes;
    }();

    Grid m_grid;
    PaddedIndex m_stride; ///< sentinels lie between the end of a row and the start of the next
    std::array<PaddedIndex, 4> m_offsets;
    ZeroedArray<Byte> m_cells;
};
