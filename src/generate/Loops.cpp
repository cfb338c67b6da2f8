#include "generate/Loops.h"

#include "core/Random.h"

void addLoops(Maze &maze, int percent, std::uint64_t seed, const Progress &progress)
{
    const Grid grid = maze.grid();
    const auto isDeadEnd = [&](Cell cell) { return maze.exits(cell).count() == 1; };
    qint64 ahead = std::count_if(maze.cellData().begin(), maze.cellData().end(),
                                 [](CellData data) { return data.exits().count() == 1; });
    qint64 wanted = (ahead * percent + 50) / 100;

    Random random(seed, Random::Stream::Loops);
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        for (int x = 0; x < grid.width() && wanted > 0; ++x) {
            // Selection sampling: each dead end is taken with the chance wanted / ahead.
            const Cell cell = grid.cellAt(x, y);
            if (!isDeadEnd(cell) || random.below(std::uint32_t(ahead--)) >= wanted)
                continue;
            const DirectionSet walls = grid.inward({x, y}) - maze.exits(cell);
            if (walls.isEmpty())
                continue;
            const Direction side = random.pick(walls);
            const Cell beyond = grid.neighbour(cell, side);
            const bool opensTwo = isDeadEnd(beyond);
            wanted -= 1 + int(opensTwo);
            ahead -= int(opensTwo && beyond > cell);
            maze.setPassage(cell, side, true);
        }
    }
}
