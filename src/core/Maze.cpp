#include "core/Maze.h"

#include "core/HugePages.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

QList<CellData> reservedCells(const Grid &grid)
{
    QList<CellData> cellData;
    cellData.reserve(grid.cellCount());
    preferHugePages(cellData.constData(), grid.cellCount());
    return cellData;
}

} // namespace

QList<CellData> walledCells(const Grid &grid)
{
    QList<CellData> cellData = reservedCells(grid);
    cellData.resize(grid.surfaceCount());
    cellData.resize(grid.cellCount(), CellData::solid());
    return cellData;
}

Maze::Maze(const Grid &grid)
    : Maze(grid, walledCells(grid))
{
}

Maze::Maze(const Grid &grid, QList<CellData> cellData, Topology topology, QList<Byte> moreExits)
    : m_grid(grid)
    , m_cellData(std::move(cellData))
    , m_moreExits(std::move(moreExits))
    , m_topology(topology)
    , m_isOutlined(grid.hasTunnels())
    , m_goals{grid.surfaceCount() - 1}
{
    m_moreExits.resize(grid.sideCount() > 4 ? grid.cellCount() : 0);
    const auto count = [all = this->cellData()](auto holds) {
        return std::accumulate(all.begin(), all.end(), Cell(0),
                               [&](Cell sum, CellData data) { return sum + Cell(holds(data)); });
    };
    m_costlyCells = count([](CellData data) { return data.isCostly(); });
    m_solidCells = count([](CellData data) { return data.isSolid(); });
}

Maze Maze::fromBlocks(const Grid &grid, QList<CellData> cellData)
{
    // Three rows with a solid cell at each end, so that the border needs no special case.
    const int width = grid.width();
    std::vector<CellData> above(width + 2, CellData::solid());
    std::vector<CellData> here = above;
    std::vector<CellData> below = above;
    CellData *row = cellData.data();
    std::copy_n(row, width, below.begin() + 1);
    for (int y = 0; y < grid.height(); ++y, row += width) {
        std::swap(above, here);
        std::swap(here, below);
        if (y + 1 < grid.height())
            std::copy_n(row + width, width, below.begin() + 1);
        else
            std::fill(below.begin(), below.end(), CellData::solid());
        for (int x = 0; x < width; ++x) {
            const auto free = DirectionSet::of(!above[x + 1].isSolid(), !here[x + 2].isSolid(),
                                               !below[x + 1].isSolid(), !here[x].isSolid());
            row[x] = CellData(here[x + 1].isSolid() ? DirectionSet() : free, here[x + 1].cost());
        }
    }
    return {grid, std::move(cellData)};
}

Maze Maze::empty(const Grid &grid)
{
    if (grid.isSquare())
        return fromBlocks(grid, walledCells(grid));
    Maze maze(grid);
    for (Cell cell = 0; cell < grid.surfaceCount(); ++cell)
        maze.setExits(cell, grid.inward(grid.pointOf(cell)));
    return maze;
}

std::vector<std::pair<Direction, Cell>> Maze::lineFrom(Cell cell, Direction side) const
{
    std::vector<std::pair<Direction, Cell>> line;
    Cell at = cell;
    for (DirectionSet onward = exits(at) & side; !onward.isEmpty();) {
        const Cell next = neighbour(at, onward.first());
        if (next == cell)
            break;
        line.emplace_back(onward.first(), next);
        onward = exits(next) & m_grid.straightOn(at, onward.first());
        at = next;
    }
    return line;
}

bool Maze::isGoal(Cell cell) const
{
    return std::binary_search(m_goals.begin(), m_goals.end(), cell);
}

/// QList would make the copy by itself, but on small pages, which stalls the largest maze's editor.
CellData &Maze::ownData(Cell cell)
{
    if (!m_cellData.isDetached()) [[unlikely]] {
        QList<CellData> own = reservedCells(m_grid);
        own.append(m_cellData);
        m_cellData = std::move(own);
    }
    return m_cellData[cell];
}

void Maze::setPassage(Cell cell, Direction direction, bool open)
{
    const auto setSide = [&](Cell of, Direction side) {
        setExits(of, open ? exits(of) | side : exits(of) - side);
    };
    setSide(cell, direction);
    setSide(m_grid.neighbour(cell, direction), m_grid.wayBack(cell, direction));
    m_topology = Topology::Unknown;
}

void Maze::setTunnel(Cell cell, bool exists)
{
    const DirectionSet ends = exists ? DirectionSet::all() - exits(cell) : tunnelUnder(cell);
    setCell(m_grid.below(cell), exists ? ends : DirectionSet(), exists ? 1 : CellData::solidCost);
    for (const Direction side : ends) {
        const Cell beside = m_grid.neighbour(cell, side);
        setExits(beside, exists ? exits(beside) | opposite(side) : exits(beside) - opposite(side));
    }
}

void Maze::setExits(Cell cell, DirectionSet exits)
{
    ownData(cell) = CellData(exits, cost(cell));
    if (!m_moreExits.isEmpty())
        m_moreExits[cell] = Byte(exits.bits() >> 4);
}

void Maze::setCost(Cell cell, int cost)
{
    const CellData before = dataOf(cell);
    const CellData after(before.exits(), cost);
    ownData(cell) = after;
    m_costlyCells += Cell(after.isCostly()) - Cell(before.isCostly());
    m_solidCells += Cell(after.isSolid()) - Cell(before.isSolid());
    if (after.isSolid() != before.isSolid())
        m_topology = Topology::Unknown;
}

void Maze::setCell(Cell cell, DirectionSet exits, int cost)
{
    setCost(cell, cost);
    if (exits != this->exits(cell))
        m_topology = Topology::Unknown;
    setExits(cell, exits);
}

void Maze::setGoals(QList<Cell> goals)
{
    Q_ASSERT(!goals.isEmpty());
    std::sort(goals.begin(), goals.end());
    goals.resize(std::unique(goals.begin(), goals.end()) - goals.begin());
    m_goals = std::move(goals);
}
