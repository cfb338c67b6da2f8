#include "play/Fog.h"

Fog::Fog(const Maze &maze, const Route &trail)
    : m_maze(maze)
    , m_marks(maze.grid().cellCount())
{
    Cell cell = trail.start();
    lookFrom(cell);
    for (const Direction move : trail.moves()) {
        // What lies ahead and behind was in sight from the last cell.
        const DirectionSet known =
            maze.grid().straightOn(cell, move) | maze.grid().wayBack(cell, move);
        cell = maze.neighbour(cell, move);
        for (const Direction side : maze.exits(cell) - known)
            look(cell, side);
    }
}

void Fog::lookFrom(Cell cell)
{
    see(cell);
    for (const Direction side : m_maze.exits(cell))
        look(cell, side);
}

void Fog::look(Cell cell, Direction direction)
{
    for (const auto &[move, seen] : m_maze.lineFrom(cell, direction))
        see(seen);
}

/// A cell is seen with its walls, and solid neighbours are walls.
void Fog::see(Cell cell)
{
    const Grid &grid = m_maze.grid();
    m_marks[cell] = m_marks[grid.surfaceOf(cell)] = Mark::Seen;
    for (const Direction side : grid.inward(grid.pointOf(cell)) - m_maze.exits(cell)) {
        if (m_maze.isSolid(grid.neighbour(cell, side)))
            m_marks[grid.neighbour(cell, side)] = Mark::Seen;
    }
}
