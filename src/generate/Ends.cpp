#include "generate/Ends.h"

#include "core/Geometry.h"
#include "core/Random.h"
#include "search/Flood.h"

namespace {

/// The free cell that has `rank` free cells before it.
Cell freeCell(const Maze &maze, Cell rank)
{
    if (!maze.hasSolidCells())
        return rank;
    Cell cell = 0;
    while (maze.isSolid(cell) || rank-- > 0)
        ++cell;
    return cell;
}

Cell freeSurfaceOf(const Maze &maze)
{
    const std::span<const CellData> tunnels = maze.cellData().subspan(maze.grid().surfaceCount());
    return maze.freeCells() - Cell(std::count_if(tunnels.begin(), tunnels.end(), [](CellData data) {
               return !data.isSolid();
           }));
}

/// The two outermost cells across, down or along a diagonal, whichever lie farthest apart.
std::pair<Cell, Cell> outermostCellsOf(const Maze &maze)
{
    const Geometry geometry(maze.grid());
    // The first two lean a little, so that a straight edge is left at its end.
    constexpr std::array ways{QPoint(8, 1), QPoint(1, 8), QPoint(1, 1), QPoint(-1, 1)};
    using Reach = std::pair<qint64, Cell>;
    std::array<Reach, ways.size()> least;
    std::array<Reach, ways.size()> most;
    least.fill({std::numeric_limits<qint64>::max(), 0});
    most.fill({std::numeric_limits<qint64>::min(), 0});
    for (Cell cell = 0; cell < maze.grid().surfaceCount(); ++cell) {
        if (maze.isSolid(cell))
            continue;
        const QPoint place = geometry.wholeCentreOf(cell);
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const Reach reach{QPoint::dotProduct(place, ways[way]), cell};
            least[way] = std::min(least[way], reach);
            most[way] = std::max(most[way], reach);
        }
    }
    const auto spanOf = [&](std::size_t way) {
        const QPoint gap =
            geometry.wholeCentreOf(most[way].second) - geometry.wholeCentreOf(least[way].second);
        return qint64(gap.x()) * gap.x() + qint64(gap.y()) * gap.y();
    };
    std::size_t best = 0;
    for (std::size_t way = 1; way < ways.size(); ++way)
        best = spanOf(way) > spanOf(best) ? way : best;
    return {least[best].second, most[best].second};
}

Cell farthestFrom(const Maze &maze, Cell origin, const Progress &progress)
{
    Cell last = origin;
    const Cell surface = maze.grid().surfaceCount();
    flood(maze, std::array{origin}, progress,
          [&](Cell cell, qint64 /*distance*/) { last = cell < surface ? cell : last; });
    return last;
}

std::pair<Cell, Cell> chooseEnds(const Maze &maze, Placement placement, std::uint64_t seed,
                                 const Progress &progress)
{
    const Cell count = freeSurfaceOf(maze);
    if (placement == Placement::Corners || count == 1)
        return usualEndsOf(maze);
    if (placement == Placement::Random) {
        Random random(seed, Random::Stream::Ends);
        const auto first = Cell(random.below(count));
        const Cell second = (first + 1 + Cell(random.below(count - 1))) % count;
        return {freeCell(maze, first), freeCell(maze, second)};
    }
    // In a tree, the cell farthest from anywhere is one end of a longest route.
    const Cell one = farthestFrom(
        maze, maze.isSolid(maze.start()) ? freeCell(maze, 0) : maze.start(), progress.part(0, 0.5));
    const Cell other = farthestFrom(maze, one, progress.part(0.5, 1));
    return {std::min(one, other), std::max(one, other)};
}

} // namespace

std::pair<Cell, Cell> usualEndsOf(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const Cell count = freeSurfaceOf(maze);
    const bool isWhole = count == grid.surfaceCount();
    if (maze.isOutlined() && !isWhole)
        return outermostCellsOf(maze);
    if (Geometry(grid).isRound() && isWhole)
        return {grid.cellAt(QPoint(grid.rowLength(grid.height()) / 8, grid.height())), 0};
    return {freeCell(maze, 0), freeCell(maze, count - 1)};
}

void placeEnds(Maze &maze, Placement placement, std::uint64_t seed, const Progress &progress)
{
    const auto [start, goal] = chooseEnds(maze, placement, seed, progress);
    maze.setStart(start);
    maze.setGoals({goal});
}
