#include "generate/Ends.h"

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

Cell farthestFrom(const Maze &maze, Cell origin, const Progress &progress)
{
    Cell last = origin;
    flood(maze, std::array{origin}, progress, [&](Cell cell, qint64 /*distance*/) { last = cell; });
    return last;
}

std::pair<Cell, Cell> chooseEnds(const Maze &maze, Placement placement, std::uint64_t seed,
                                 const Progress &progress)
{
    const Cell count = maze.freeCells();
    if (placement == Placement::Corners || count == 1)
        return {freeCell(maze, 0), freeCell(maze, count - 1)};
    if (placement == Placement::Random) {
        Random random(seed, Random::Stream::Ends);
        const auto first = Cell(random.below(count));
        const Cell second = (first + 1 + Cell(random.below(count - 1))) % count;
        return {freeCell(maze, first), freeCell(maze, second)};
    }
    // In a tree, the cell farthest from anywhere is one end of a longest route.
    const Cell one = farthestFrom(maze, maze.start(), progress.part(0, 0.5));
    const Cell other = farthestFrom(maze, one, progress.part(0.5, 1));
    return {std::min(one, other), std::max(one, other)};
}

} // namespace

void placeEnds(Maze &maze, Placement placement, std::uint64_t seed, const Progress &progress)
{
    const auto [start, goal] = chooseEnds(maze, placement, seed, progress);
    maze.setStart(start);
    maze.setGoals({goal});
}
