#include "play/Doors.h"

#include "core/Geometry.h"

#include <cmath>

DirectionSet doorsFor(const Maze &maze, Cell cell, Direction arrow)
{
    constexpr double rounding = 0.1;
    const Geometry geometry(maze.grid());
    DirectionSet own;
    DirectionSet near;
    for (const Direction door : maze.exits(cell)) {
        // In degrees anticlockwise from the arrow. An exact diagonal goes to the arrow that way.
        const double turn = std::remainder(
            QLineF({}, stepOf(arrow)).angleTo(QLineF({}, geometry.bearingOf(cell, door))), 360);
        own = std::abs(turn + rounding) < 45 ? own | door : own;
        near = std::abs(turn) < 60 + rounding ? near | door : near;
    }
    return own.isEmpty() ? near : own;
}

Direction doorToward(const Maze &maze, Cell cell, DirectionSet doors, Direction arrow)
{
    return Geometry(maze.grid()).sideToward(cell, doors, stepOf(arrow));
}
