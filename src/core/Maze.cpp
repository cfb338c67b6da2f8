#include "core/Maze.h"

#include "core/HugePages.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

QList<CellData> reservedSquares(const Grid &grid)
{
    QList<CellData> cellData;
    cellData.reserve(grid.cellCount());
    preferHugePages(cellData.constData(), grid.cellCount());
    return cellData;
}

} // namespace

QList<CellData> walledCells(const Grid &grid)
{
    QList<CellData> cellData = reservedSquares(grid);
    cellData.resize(grid.cellCount());
    return cellData;
}

Maze::Maze(const Grid &grid)
    : Maze(grid, walledCells(grid))
{
}

Maze::Maze(const Grid &grid, QList<CellData> cellData, Topology topology)
    : m_grid(grid)
    , m_cellData(std::move(cellData))
    , m_topology(topology)
    , m_goals{grid.cellCount() - 1}
{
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

bool Maze::isGoal(Cell cell) const
{
    return std::binary_search(m_goals.begin(), m_goals.end(), cell);
}

/// QList would make the copy by itself, but on small pages, which stalls the largest maze's editor.
CellData &Maze::ownData(Cell cell)
{
    if (!m_cellData.isDetached()) [[unlikely]] {
        QList<CellData> own = reservedSquares(m_grid);
        own.append(m_cellData);
        m_cellData = std::move(own);
    }
    return m_cellData[cell];
}

void Maze::setPassage(Cell cell, Direction direction, bool open)
{
    const auto setSide = [&](Cell of, Direction side) {
        ownData(of) = CellData(open ? exits(of) | side : exits(of) - side, cost(of));
    };
    setSide(cell, direction);
    setSide(m_grid.neighbour(cell, direction), opposite(direction));
    m_topology = Topology::Unknown;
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

void Maze::setData(Cell cell, CellData data)
{
    setCost(cell, data.cost());
    if (data.exits() != exits(cell))
        m_topology = Topology::Unknown;
    ownData(cell) = data;
}

void Maze::setGoals(QList<Cell> goals)
{
    Q_ASSERT(!goals.isEmpty());
    std::sort(goals.begin(), goals.end());
    goals.resize(std::unique(goals.begin(), goals.end()) - goals.begin());
    m_goals = std::move(goals);
}
