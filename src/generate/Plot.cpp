#include "generate/Plot.h"

#include <algorithm>

Plot::Plot(const Grid &grid)
    : m_grid(grid)
    , m_stride(grid.width() + 1)
    , m_offsets{-m_stride, 1, m_stride, -1}
    , m_spots(m_stride * (grid.height() + 2))
{
    for (int x = 0; x < m_stride; ++x) {
        setState(spotAt(x, -1), State::Border);
        setState(spotAt(x, grid.height()), State::Border);
    }
    for (int y = 0; y < grid.height(); ++y)
        setState(spotAt(grid.width(), y), State::Border);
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
