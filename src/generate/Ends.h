#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

enum class Placement {
    Corners,  ///< the first free cell and the last
    Random,   ///< two different free cells
    Farthest, ///< the ends of the longest route: exact on perfect mazes, a good guess with loops
};

void placeEnds(Maze &maze, Placement placement, std::uint64_t seed, const Progress &progress = {});
