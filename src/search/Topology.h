#pragma once

#include "core/Maze.h"
#include "search/CellWithParent.h"

#include <type_traits>

// Solvers are templates over a topology, which is chosen once a run. Each has:
//   sideCount                 the most sides of a cell
//   neighbour, wayBack        as in Maze and Grid
//   forSides(cell, some, f)   calls f(side, neighbour) for those sides, and perhaps for the others
//   margin()                  how far outside the maze those others may lie
//   NeighbourTable            turns a set of exits into frontier entries, in a given order

/// Squares, triangles and hexagons: each side leads a fixed number of cells on.
template<int sides>
class OffsetTopology
{
public:
    static constexpr int sideCount = sides;

    /// Looks the entries up: a loop over the exits is a branch that no processor can predict.
    class NeighbourTable
    {
    public:
        NeighbourTable(const Maze &maze, NeighbourOrder order)
        {
            for (unsigned bits = 0; bits < m_table.size(); ++bits) {
                Neighbours<sides> &entry = m_table[bits];
                for (const Direction side : order) {
                    if (DirectionSet::fromBits(bits, sides).contains(side))
                        entry.items[entry.count++] =
                            CellWithParent(maze.grid().offset(side), wayBack(0, side));
                }
            }
        }

        Neighbours<sides> from(Cell cell, DirectionSet exits) const
        {
            Neighbours<sides> neighbours = m_table[exits.bits()];
            for (CellWithParent &entry : neighbours.items)
                entry = entry.shifted(cell);
            return neighbours;
        }

    private:
        std::array<Neighbours<sides>, 1 << sides> m_table;
    };

    explicit OffsetTopology(const Maze &maze)
        : m_width(maze.grid().width())
    {
        for (int side = 0; side < sides; ++side)
            m_offsets[side] = maze.grid().offset(Direction(side));
    }

    std::ptrdiff_t margin() const { return m_width; }
    Cell neighbour(Cell cell, Direction side) const { return cell + m_offsets[indexOf(side)]; }
    static Direction wayBack(Cell /*cell*/, Direction side)
    {
        return Direction(unsigned(indexOf(side) + sides / 2) % sides);
    }

    template<typename Visit>
    void forSides(std::ptrdiff_t cell, DirectionSet /*some*/, Visit visit) const
    {
        const auto at = [&](int side, std::ptrdiff_t offset) {
            visit(Direction(side), cell + offset);
        };
        if constexpr (sides == 4)
            at(0, -m_width), at(1, 1), at(2, m_width), at(3, -1);
        else
            at(0, 1 - m_width), at(1, 1), at(2, m_width), at(3, m_width - 1), at(4, -1),
                at(5, -m_width);
    }

private:
    std::ptrdiff_t m_width;
    std::array<Cell, sides> m_offsets{};
};

/// Circles and weaves, where the way on depends on the cell.
class IrregularTopology
{
public:
    static constexpr int sideCount = 5;

    class NeighbourTable
    {
    public:
        NeighbourTable(Maze maze, NeighbourOrder order)
            : m_maze(std::move(maze))
        {
            for (int rank = 0; const Direction side : order) {
                for (unsigned bits = 0; bits < m_ranks.size(); ++bits)
                    m_ranks[bits] =
                        m_ranks[bits]
                        | ((bits >> indexOf(side) & 1U) != 0 ? Direction(rank) : DirectionSet());
                m_sides[rank++] = side;
            }
        }

        Neighbours<sideCount> from(Cell cell, DirectionSet exits) const
        {
            Neighbours<sideCount> neighbours;
            const auto around = m_maze.grid().around(cell);
            for (const Direction rank : m_ranks[exits.bits()]) {
                const Direction side = m_sides[indexOf(rank)];
                neighbours.items[neighbours.count++] =
                    CellWithParent(m_maze.entered(around.cells[indexOf(side)], side),
                                   around.waysBack[indexOf(side)]);
            }
            return neighbours;
        }

    private:
        Maze m_maze;
        std::array<DirectionSet, 1 << sideCount> m_ranks{}; ///< the places of exits in the order
        std::array<Direction, sideCount> m_sides{};
    };

    explicit IrregularTopology(Maze maze)
        : m_maze(std::move(maze))
    {
    }

    static std::ptrdiff_t margin() { return 0; }
    Cell neighbour(Cell cell, Direction side) const { return m_maze.neighbour(cell, side); }
    Direction wayBack(Cell cell, Direction side) const { return m_maze.grid().wayBack(cell, side); }

    template<typename Visit>
    void forSides(Cell cell, DirectionSet some, Visit visit) const
    {
        const auto around = m_maze.grid().around(cell);
        for (const Direction side : some)
            visit(side, m_maze.entered(around.cells[indexOf(side)], side));
    }

private:
    Maze m_maze;
};

/// Returns `use(std::type_identity<Topology>())` for the topology of a grid.
template<typename Use>
auto withTopologyOf(const Grid &grid, Use use)
{
    if (!grid.hasFixedOffsets())
        return use(std::type_identity<IrregularTopology>());
    if (grid.sideCount() == 4)
        return use(std::type_identity<OffsetTopology<4>>());
    return use(std::type_identity<OffsetTopology<6>>());
}
