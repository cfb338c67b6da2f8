#pragma once

#include "core/Maze.h"

// How four arrows choose among the doors of any cell. An arrow is a point of the compass.

/// The open doors that are nearer to this arrow than to any other, or else those within 60 degrees.
DirectionSet doorsFor(const Maze &maze, Cell cell, Direction arrow);
/// Of several doors, the one that lies most toward an arrow.
Direction doorToward(const Maze &maze, Cell cell, DirectionSet doors, Direction arrow);
