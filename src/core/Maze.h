#pragma once

#include "core/Grid.h"

#include <QList>

#include <span>

/// What a maze knows about one cell, in a byte: its passages, and the cost of entering it.
class CellData
{
public:
    static constexpr int solidCost = 0;
    static constexpr int highestCost = 9;

    constexpr CellData() = default;
    constexpr explicit CellData(DirectionSet exits, int cost = 1)
        : m_bits(Byte(exits.bits() | unsigned(cost) << 4))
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
    Maze(const Grid &grid, QList<CellData> cellData, Topology topology = Topology::Unknown);
    /// A maze whose only walls are its solid cells: all free neighbours are joined.
    static Maze fromBlocks(const Grid &grid, QList<CellData> cellData);
    /// No walls but the border.
    static Maze empty(const Grid &grid) { return fromBlocks(grid, walledCells(grid)); }

    const Grid &grid() const { return m_grid; }
    std::span<const CellData> cellData() const
    {
        return {m_cellData.constData(), std::size_t(m_cellData.size())};
    }
    CellData dataOf(Cell cell) const { return m_cellData.at(cell); }
    DirectionSet exits(Cell cell) const { return dataOf(cell).exits(); }
    int cost(Cell cell) const { return dataOf(cell).cost(); }
    bool isSolid(Cell cell) const { return dataOf(cell).isSolid(); }

    /// True only where it is known that exactly one route joins any two cells.
    bool isKnownPerfect() const { return m_topology == Topology::Perfect; }
    bool hasTerrain() const { return m_costlyCells > 0; }
    Cell freeCells() const { return m_grid.cellCount() - m_solidCells; }
    bool hasSolidCells() const { return m_solidCells > 0; }

    Cell start() const { return m_start; }
    /// In reading order.
    const QList<Cell> &goals() const { return m_goals; }
    bool isGoal(Cell cell) const;

    /// Opens or closes the passage to a neighbour, which must exist.
    void setPassage(Cell cell, Direction direction, bool open);
    /// A cell must have no passages before it is given CellData::solidCost.
    void setCost(Cell cell, int cost);
    /// Changes one side of a cell's passages; the caller sees to the other sides.
    void setData(Cell cell, CellData data);
    /// Copies the cells now if they are shared, as the first change would.
    void detach() { ownData(0); }
    void setStart(Cell cell) { m_start = cell; }
    void setGoals(QList<Cell> goals);

    friend bool operator==(const Maze &a, const Maze &b)
    {
        return a.m_grid == b.m_grid && a.m_start == b.m_start && a.m_goals == b.m_goals
               && a.m_cellData == b.m_cellData;
    }

private:
    CellData &ownData(Cell cell);

    Grid m_grid;
    QList<CellData> m_cellData;
    Topology m_topology;
    Cell m_costlyCells = 0;
    Cell m_solidCells = 0;
    Cell m_start = 0;
    QList<Cell> m_goals;
};
