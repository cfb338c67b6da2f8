#include "generate/carving/CarvingRegion.h"

CarvingRegion::CarvingRegion(const Region &region)
    : m_region(region)
    , m_grid(region.grid())
    , m_sentinel(m_grid.cellCount())
    , m_storage(m_sentinel + 1 + 2 * m_grid.width())
    , m_cells(&m_storage[m_grid.width()])
{
    for (Cell cell = 0, y = 0; cell < m_sentinel; ++y) {
        for (int x = 0, length = m_grid.rowLength(y); x < length; ++x, ++cell) {
            m_cells[cell].sides = Byte(region.sidesWithin(cell, {x, y}).bits());
            setState(cell, region.contains(cell) ? State::Untouched : State::Border);
        }
    }
    setState(m_sentinel, State::Border);
}

Carving::PaddedIndex CarvingRegion::nth(Cell rank) const
{
    if (m_region.isWhole())
        return rank;
    Cell cell = 0;
    while (!m_region.contains(cell) || rank-- > 0)
        ++cell;
    return cell;
}

Maze CarvingRegion::toMaze(Maze::Topology topology) const
{
    QList<CellData> cellData = walledCells(m_grid);
    QList<Byte> moreExits(cellData.size());
    CellData *data = cellData.data();
    Byte *more = moreExits.data();
    for (Cell cell = 0; cell < m_sentinel; ++cell) {
        data[cell] = state(cell) == State::Border
                         ? CellData::solid()
                         : CellData(DirectionSet::fromBits(m_cells[cell].exits));
        more[cell] = Byte(m_cells[cell].exits >> 4);
    }
    Maze maze(m_grid, std::move(cellData), topology,
              sideCount() > 4 ? std::move(moreExits) : QList<Byte>());
    maze.setOutlined(!m_region.isWhole());
    return maze;
}
