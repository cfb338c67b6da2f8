#include "core/GivenEnds.h"

#include "core/Error.h"

void requireInside(const Grid &grid, std::optional<QPoint> start, const QList<QPoint> &goals)
{
    const QString last = Text::point(grid.pointOf(grid.surfaceCount() - 1));
    if (start && !grid.contains(*start))
        throw Error(Text::tr("The start %1 is outside the maze, which runs from 0,0 to %2.")
                        .arg(Text::point(*start), last));
    for (const QPoint goal : goals) {
        if (!grid.contains(goal))
            throw Error(Text::tr("The goal %1 is outside the maze, which runs from 0,0 to %2.")
                            .arg(Text::point(goal), last));
    }
}

void placeEnds(Maze &maze, std::optional<QPoint> start, const QList<QPoint> &goals)
{
    const Grid &grid = maze.grid();
    requireInside(grid, start, goals);
    if (start && maze.isSolid(grid.cellAt(*start)))
        throw Error(Text::tr("The start %1 is inside a wall.").arg(Text::point(*start)));
    QList<Cell> cells;
    for (const QPoint goal : goals) {
        if (maze.isSolid(grid.cellAt(goal)))
            throw Error(Text::tr("The goal %1 is inside a wall.").arg(Text::point(goal)));
        cells.append(grid.cellAt(goal));
    }
    if (start)
        maze.setStart(grid.cellAt(*start));
    if (!cells.isEmpty())
        maze.setGoals(cells);
}
