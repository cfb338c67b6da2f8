#pragma once

#include "core/Maze.h"
#include "core/Prefetch.h"
#include "core/ZeroedArray.h"

/// The ground that a generator carves: a byte a cell, with a border of sentinels round it so that
/// no algorithm has to ask where the edge is. Its spots are numbered differently from a maze's
/// cells.
class Plot
{
public:
    using Spot = std::ptrdiff_t;
    enum class State : unsigned { Untouched = 0, Border = 0x10, Pending = 0x20, InMaze = 0x30 };

    explicit Plot(const Grid &grid);

    const Grid &grid() const { return m_grid; }
    Spot spotAt(int x, int y) const { return (y + 1) * m_stride + x; }
    Spot spotOf(Cell cell) const
    {
        const QPoint point = m_grid.pointOf(cell);
        return spotAt(point.x(), point.y());
    }
    Cell cellOf(Spot spot) const
    {
        return m_grid.cellAt(int(spot % m_stride), int(spot / m_stride) - 1);
    }
    Spot neighbour(Spot spot, Direction direction) const
    {
        return spot + m_offsets[indexOf(direction)];
    }
    /// One past the last spot that is a cell.
    Spot end() const { return spotAt(m_grid.width(), m_grid.height() - 1); }

    State state(Spot spot) const { return State(m_spots[spot] & stateMask); }
    /// Untouched or pending, in one test.
    bool isLeftToCarve(Spot spot) const { return (m_spots[spot] & unsigned(State::Border)) == 0; }
    void setState(Spot spot, State state)
    {
        m_spots[spot] = Byte((m_spots[spot] & ~stateMask) | unsigned(state));
    }
    /// The directions in which the neighbour is in `wanted`.
    DirectionSet around(Spot spot, State wanted) const
    {
        return DirectionSet::of(state(spot - m_stride) == wanted, state(spot + 1) == wanted,
                                state(spot + m_stride) == wanted, state(spot - 1) == wanted);
    }

    /// Makes the untouched neighbours in `directions` pending.
    void setPendingAround(Spot spot, DirectionSet directions)
    {
        for (const Direction direction : allDirections)
            m_spots[neighbour(spot, direction)] |=
                Byte(unsigned(State::Pending) * unsigned(directions.contains(direction)));
    }
    /// Makes a spot outside the maze pending, with an arrow.
    void setPending(Spot spot, Direction arrow)
    {
        m_spots[spot] = Byte(unsigned(State::Pending) | unsigned(indexOf(arrow)) << arrowShift);
    }

    /// A direction that an algorithm may note in each spot.
    Direction arrow(Spot spot) const { return Direction(m_spots[spot] >> arrowShift); }
    /// Has a spot and its neighbours brought into the cache, for a step that comes later.
    void prefetchAround(Spot spot) const
    {
        for (const Spot row : {spot - m_stride, spot, spot + m_stride})
            prefetch(&m_spots[row]);
    }

    /// Opens the wall to a neighbour, takes both into the maze, and returns the neighbour.
    Spot carve(Spot spot, Direction direction)
    {
        const Spot next = neighbour(spot, direction);
        m_spots[spot] |= Byte(DirectionSet(direction).bits() | stateMask);
        m_spots[next] |= Byte(DirectionSet(opposite(direction)).bits() | stateMask);
        return next;
    }
    /// The same for an untouched neighbour, which need not be read. Its arrow points back.
    Spot carveIntoNew(Spot spot, Direction direction)
    {
        const Spot next = neighbour(spot, direction);
        m_spots[spot] |= Byte(DirectionSet(direction).bits());
        m_spots[next] = Byte(entered >> 8 * indexOf(direction));
        return next;
    }
    /// Carves if `wanted`, without a branch, for algorithms that decide by the toss of a coin.
    void carveIf(bool wanted, Spot spot, Direction direction)
    {
        const unsigned mask = 0U - unsigned(wanted);
        m_spots[spot] |= Byte((DirectionSet(direction).bits() & mask) | stateMask);
        m_spots[neighbour(spot, direction)] |=
            Byte((DirectionSet(opposite(direction)).bits() | stateMask) & mask);
    }
    void buildWall(Spot spot, Direction direction)
    {
        m_spots[spot] &= Byte(~DirectionSet(direction).bits());
        m_spots[neighbour(spot, direction)] &= Byte(~DirectionSet(opposite(direction)).bits());
    }
    /// Takes every cell into the maze, with no walls between them.
    void clearAll();

    Maze toMaze(Maze::Topology topology) const;

private:
    static constexpr unsigned stateMask = 0x30;
    static constexpr int arrowShift = 6;

    /// For each direction of a move, a byte: the spot that it enters.
    static constexpr std::uint32_t entered = [] {
        std::uint32_t bytes = 0;
        for (const Direction move : allDirections)
            bytes |= (stateMask | DirectionSet(opposite(move)).bits()
                      | unsigned(indexOf(opposite(move))) << arrowShift)
                     << 8 * indexOf(move);
        return bytes;
    }();

    Grid m_grid;
    Spot m_stride; ///< sentinels lie between the end of a row and the start of the next
    std::array<Spot, 4> m_offsets;
    ZeroedArray<Byte> m_spots;
};
