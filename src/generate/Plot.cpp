#include "generate/Plot.h"

#include <algorithm>

namespace {

/// Rows that are a power of two apart compete for the same places in the cache, so wide rows are
/// padded to an odd number of cache lines.
Plot::Spot strideFor(int width)
{
    constexpr int cacheLine = 64;
    return width < 8 * cacheLine ? width + 1 : ((width / cacheLine + 1) | 1) * cacheLine;
}

} // namespace

Plot::Plot(const Grid &grid)
    : m_grid(grid)
    , m_stride(strideFor(grid.width()))
    , m_offsets{-m_stride, 1, m_stride, -1}
    , m_spots(m_stride * (grid.height() + 2))
{
    for (int x = 0; x < m_stride; ++x) {
        setState(spotAt(x, -1), State::Border);
        setState(spotAt(x, grid.height()), State::Border);
    }
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = grid.width(); x < m_stride; ++x)
            setState(spotAt(x, y), State::Border);
    }
}

void Plot::clearAll()
{
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x)
            m_spots[spotAt(x, y)] = Byte(m_grid.inward({x, y}).bits() | unsigned(State::InMaze));
    }
}

Maze Plot::toMaze(Maze::Topology topology) const
{
    QList<Square> squares = walledSquares(m_grid);
    Square *out = squares.data();
    for (int y = 0; y < m_grid.height(); ++y) {
        const Byte *row = &m_spots[spotAt(0, y)];
        out = std::transform(row, row + m_grid.width(), out,
                             [](Byte spot) { return Square(DirectionSet::fromBits(spot)); });
    }
    return {m_grid, std::move(squares), topology};
}
