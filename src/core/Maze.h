#pragma once

#include "core/Grid.h"

#include <QList>

#include <span>
#include <vector>

/// What a maze knows about one cell, in a byte: the passages on its first four sides, and the cost
/// of entering it.
class CellData
{
public:
    static constexpr int solidCost = 0;
    static constexpr int highestCost = 9;

    constexpr CellData() = default;
    constexpr explicit CellData(DirectionSet exits, int cost = 1)
        : m_bits(Byte((exits.bits() & 15U) | unsigned(cost) << 4))
    {
    }
    static constexpr CellData solid() { return CellData({}, solidCost); }

    constexpr DirectionSet exits() const { return DirectionSet::fromBits(m_bits); }
    constexpr int cost() const { return m_bits >> 4; }
    // Compared without a shift, so that counting them is vectorised.
    constexpr bool isSolid() const { return m_bits < Byte(1U << 4); }
    constexpr bool isCostly() const { return m_bits >= Byte(2U << 4); }
    /// A number below 256, for tables with an entry per kind of cell.
    constexpr unsigned bits() const { return m_bits; }
    friend constexpr bool operator==(CellData, CellData) = default;

private:
    Byte m_bits = 1U << 4;
};
Q_DECLARE_TYPEINFO(CellData, Q_RELOCATABLE_TYPE);

/// The cells of a grid, each with all its walls.
QList<CellData> walledCells(const Grid &grid);

/// Passages, terrain, a start and at least one goal. It may have loops, solid cells, sealed
/// regions and no route. Copies share their cells until one is changed, so a maze of any size is
/// passed to a worker by value.
class Maze
{
public:
    enum class Topology { Unknown, Perfect };

    Maze()
        : Maze(Grid())
    {
    }
    /// Every wall stands. The start is the first cell and the goal the last.
    explicit Maze(const Grid &grid);
    /// Both sides of each passage must agree, and none may leave the grid or touch a solid cell.
    /// `moreExits` has the sides past the fourth, where cells have any.
    Maze(const Grid &grid, QList<CellData> cellData, Topology topology = Topology::Unknown,
         QList<Byte> moreExits = {});
    /// A maze of squares whose only walls are its solid cells: all free neighbours are joined.
    static Maze fromBlocks(const Grid &grid, QList<CellData> cellData);
    /// No walls but the border.
    static Maze empty(const Grid &grid);

    const Grid &grid() const { return m_grid; }
    std::span<const CellData> cellData() const
    {
        return {m_cellData.constData(), std::size_t(m_cellData.size())};
    }
    CellData dataOf(Cell cell) const { return m_cellData.at(cell); }
    DirectionSet exits(Cell cell) const
    {
        const DirectionSet first = dataOf(cell).exits();
        return m_moreExits.isEmpty()
                   ? first
                   : first | DirectionSet::fromBits(unsigned(m_moreExits.at(cell)) << 4, mostSides);
    }
    /// The cell behind a side, which is a tunnel if one opens that way.
    Cell neighbour(Cell cell, Direction side) const
    {
        return entered(m_grid.neighbour(cell, side), side);
    }
    /// The cell that a move by that side enters: one of the surface, or the tunnel under it.
    Cell entered(Cell next, Direction side) const
    {
        return m_grid.hasTunnels() && dataOf(m_grid.below(next)).exits().contains(opposite(side))
                   ? m_grid.below(next)
                   : next;
    }
    /// The sides on which a tunnel comes out from under a cell of the surface.
    DirectionSet tunnelUnder(Cell cell) const
    {
        return m_grid.hasTunnels() ? dataOf(m_grid.below(cell)).exits() : DirectionSet();
    }
    /// The cells in a straight open line from one, in their order.
    std::vector<std::pair<Direction, Cell>> lineFrom(Cell cell, Direction side) const;
    int cost(Cell cell) const { return dataOf(cell).cost(); }
    bool isSolid(Cell cell) const { return dataOf(cell).isSolid(); }

    /// True only where it is known that exactly one route joins any two cells.
    bool isKnownPerfect() const { return m_topology == Topology::Perfect; }
    bool hasTerrain() const { return m_costlyCells > 0; }
    Cell freeCells() const { return m_grid.cellCount() - m_solidCells; }
    bool hasSolidCells() const { return m_solidCells > 0; }

    /// Whether solid cells are void: blank paper outside an outline, and not blocks.
    bool isOutlined() const { return m_isOutlined; }
    bool hasBlocks() const { return hasSolidCells() && !m_isOutlined; }

    Cell start() const { return m_start; }
    /// In reading order.
    const QList<Cell> &goals() const { return m_goals; }
    bool isGoal(Cell cell) const;

    /// Opens or closes the passage to a neighbour, which must exist. Neither may be a crossing.
    void setPassage(Cell cell, Direction direction, bool open);
    /// Leads a tunnel under a straight passage, between the two cells beside it, or takes it away.
    void setTunnel(Cell cell, bool exists);
    /// A cell must have no passages before it is given CellData::solidCost.
    void setCost(Cell cell, int cost);
    /// Changes one side of a cell's passages; the caller sees to the other sides.
    void setCell(Cell cell, DirectionSet exits, int cost);
    void setOutlined(bool outlined) { m_isOutlined = outlined; }
    void markPerfect() { m_topology = Topology::Perfect; }
    /// Copies the cells now if they are shared, as the first change would.
    void detach() { ownData(0); }
    void setStart(Cell cell) { m_start = cell; }
    void setGoals(QList<Cell> goals);

    friend bool operator==(const Maze &a, const Maze &b)
    {
        return a.m_grid == b.m_grid && a.m_start == b.m_start && a.m_goals == b.m_goals
               && a.m_cellData == b.m_cellData && a.m_moreExits == b.m_moreExits
               && a.m_isOutlined == b.m_isOutlined;
    }

private:
    CellData &ownData(Cell cell);
    void setExits(Cell cell, DirectionSet exits);

    Grid m_grid;
    QList<CellData> m_cellData;
    QList<Byte> m_moreExits;
    Topology m_topology;
    bool m_isOutlined;
    Cell m_costlyCells = 0;
    Cell m_solidCells = 0;
    Cell m_start = 0;
    QList<Cell> m_goals;
};
