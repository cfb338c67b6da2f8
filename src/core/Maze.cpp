#include "core/Maze.h"

#include "core/HugePages.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

QList<Square> reservedSquares(const Grid &grid)
{
    QList<Square> squares;
    squares.reserve(grid.cellCount());
    preferHugePages(squares.constData(), grid.cellCount());
    return squares;
}

} // namespace

QList<Square> walledSquares(const Grid &grid)
{
    QList<Square> squares = reservedSquares(grid);
    squares.resize(grid.cellCount());
    return squares;
}

Maze::Maze(const Grid &grid)
    : Maze(grid, walledSquares(grid))
{
}

Maze::Maze(const Grid &grid, QList<Square> squares, Topology topology)
    : m_grid(grid)
    , m_squares(std::move(squares))
    , m_topology(topology)
    , m_goals{grid.cellCount() - 1}
{
    const auto count = [all = this->squares()](auto holds) {
        return std::accumulate(all.begin(), all.end(), Cell(0),
                               [&](Cell sum, Square square) { return sum + Cell(holds(square)); });
    };
    m_costlyCells = count([](Square square) { return square.isCostly(); });
    m_solidCells = count([](Square square) { return square.isSolid(); });
}

Maze Maze::fromBlocks(const Grid &grid, QList<Square> squares)
{
    // Three rows with a solid cell at each end, so that the border needs no special case.
    const int width = grid.width();
    std::vector<Square> above(width + 2, Square::solid());
    std::vector<Square> here = above;
    std::vector<Square> below = above;
    Square *row = squares.data();
    std::copy_n(row, width, below.begin() + 1);
    for (int y = 0; y < grid.height(); ++y, row += width) {
        std::swap(above, here);
        std::swap(here, below);
        if (y + 1 < grid.height())
            std::copy_n(row + width, width, below.begin() + 1);
        else
            std::fill(below.begin(), below.end(), Square::solid());
        for (int x = 0; x < width; ++x) {
            const auto free = DirectionSet::of(!above[x + 1].isSolid(), !here[x + 2].isSolid(),
                                               !below[x + 1].isSolid(), !here[x].isSolid());
            row[x] = Square(here[x + 1].isSolid() ? DirectionSet() : free, here[x + 1].cost());
        }
    }
    return {grid, std::move(squares)};
}

bool Maze::isGoal(Cell cell) const
{
    return std::binary_search(m_goals.begin(), m_goals.end(), cell);
}

/// QList would make the copy by itself, but on small pages, which stalls the largest maze's editor.
Square &Maze::ownSquare(Cell cell)
{
    if (!m_squares.isDetached()) [[unlikely]] {
        QList<Square> own = reservedSquares(m_grid);
        own.append(m_squares);
        m_squares = std::move(own);
    }
    return m_squares[cell];
}

void Maze::setPassage(Cell cell, Direction direction, bool open)
{
    const auto setSide = [&](Cell of, Direction side) {
        ownSquare(of) = Square(open ? exits(of) | side : exits(of) - side, cost(of));
    };
    setSide(cell, direction);
    setSide(m_grid.neighbour(cell, direction), opposite(direction));
    m_topology = Topology::Unknown;
}

void Maze::setCost(Cell cell, int cost)
{
    const Square before = square(cell);
    const Square after(before.exits(), cost);
    ownSquare(cell) = after;
    m_costlyCells += Cell(after.isCostly()) - Cell(before.isCostly());
    m_solidCells += Cell(after.isSolid()) - Cell(before.isSolid());
    if (after.isSolid() != before.isSolid())
        m_topology = Topology::Unknown;
}

void Maze::setSquare(Cell cell, Square square)
{
    setCost(cell, square.cost());
    if (square.exits() != exits(cell))
        m_topology = Topology::Unknown;
    ownSquare(cell) = square;
}

void Maze::setGoals(QList<Cell> goals)
{
    Q_ASSERT(!goals.isEmpty());
    std::sort(goals.begin(), goals.end());
    goals.resize(std::unique(goals.begin(), goals.end()) - goals.begin());
    m_goals = std::move(goals);
}
