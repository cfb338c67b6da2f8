#include "play/Fog.h"

Fog::Fog(const Maze &maze, const Route &trail)
    : m_maze(maze)
    , m_marks(maze.grid().cellCount())
{
    Cell cell = maze.grid().cellAt(trail.start());
    lookFrom(cell);
    for (const Direction move : trail.moves()) {
        // What lies ahead and behind was in sight from the last cell.
        cell = maze.grid().neighbour(cell, move);
        look(cell, turned(move, 1));
        look(cell, turned(move, 3));
    }
}

void Fog::lookFrom(Cell cell)
{
    see(cell);
    for (const Direction direction : allDirections)
        look(cell, direction);
}

void Fog::look(Cell cell, Direction direction)
{
    while (m_maze.exits(cell).contains(direction)) {
        cell = m_maze.grid().neighbour(cell, direction);
        see(cell);
    }
}

/// A cell is seen with its walls, and solid neighbours are walls.
void Fog::see(Cell cell)
{
    const Grid &grid = m_maze.grid();
    m_marks[cell] = Mark::Seen;
    for (const Direction side : grid.inward(grid.pointOf(cell)) - m_maze.exits(cell)) {
        if (m_maze.isSolid(grid.neighbour(cell, side)))
            m_marks[grid.neighbour(cell, side)] = Mark::Seen;
    }
}
