#include "generate/carving/CarvingGrid.h"

#include <algorithm>

namespace {

/// Rows that are a power of two apart compete for the same places in the cache, so wide rows are
/// padded to an odd number of cache lines.
CarvingGrid::PaddedIndex strideFor(int width)
{
    constexpr int cacheLine = 64;
    return width < 8 * cacheLine ? width + 1 : ((width / cacheLine + 1) | 1) * cacheLine;
}

} // namespace

CarvingGrid::CarvingGrid(const Region &region)
    : m_grid(region.grid())
    , m_stride(strideFor(m_grid.width()))
    , m_offsets{-m_stride, 1, m_stride, -1}
    , m_cells(m_stride * (m_grid.height() + 2))
{
    for (int x = 0; x < m_stride; ++x) {
        setState(indexAt(x, -1), State::Border);
        setState(indexAt(x, m_grid.height()), State::Border);
    }
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = m_grid.width(); x < m_stride; ++x)
            setState(indexAt(x, y), State::Border);
    }
}

void CarvingGrid::clearAll()
{
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x)
            m_cells[indexAt(x, y)] = Byte(m_grid.inward({x, y}).bits() | unsigned(State::InMaze));
    }
}

Maze CarvingGrid::toMaze(Maze::Topology topology) const
{
    QList<CellData> cellData = walledCells(m_grid);
    CellData *out = cellData.data();
    for (int y = 0; y < m_grid.height(); ++y) {
        const Byte *row = &m_cells[indexAt(0, y)];
        out = std::transform(row, row + m_grid.width(), out,
                             [](Byte cell) { return CellData(DirectionSet::fromBits(cell)); });
    }
    return {m_grid, std::move(cellData), topology};
}
