#include "generate/Loops.h"

#include "core/Random.h"

namespace {

DirectionSet wallsThatMayOpen(const Maze &maze, Cell cell)
{
    DirectionSet walls = maze.grid().inward(maze.grid().pointOf(cell)) - maze.exits(cell);
    for (const Direction side : maze.hasSolidCells() ? walls : DirectionSet()) {
        if (maze.isSolid(maze.grid().neighbour(cell, side)))
            walls = walls - side;
    }
    return walls;
}

} // namespace

void addLoops(Maze &maze, int percent, std::uint64_t seed, const Progress &progress)
{
    const Grid grid = maze.grid();
    const auto isDeadEnd = [&](Cell cell) { return maze.exits(cell).count() == 1; };
    const Cell count = grid.surfaceCount();
    qint64 ahead = 0;
    for (Cell cell = 0; cell < count; ++cell)
        ahead += int(isDeadEnd(cell));
    qint64 wanted = (ahead * percent + 50) / 100;

    Random random(seed, Random::Stream::Loops);
    for (Cell cell = 0; cell < count && wanted > 0; ++cell) {
        if (cell % 65536 == 0)
            progress.report(cell, count);
        // Selection sampling: each dead end is taken with the chance wanted / ahead.
        if (!isDeadEnd(cell) || random.below(std::uint32_t(ahead--)) >= wanted)
            continue;
        const DirectionSet walls = wallsThatMayOpen(maze, cell);
        if (walls.isEmpty())
            continue;
        const Direction side = random.pick(walls, grid.sideCount());
        const Cell beyond = grid.neighbour(cell, side);
        const bool opensTwo = isDeadEnd(beyond);
        wanted -= 1 + int(opensTwo);
        ahead -= int(opensTwo && beyond > cell);
        maze.setPassage(cell, side, true);
    }
}
