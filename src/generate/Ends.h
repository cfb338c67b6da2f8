#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

enum class Placement {
    Corners,  ///< the usual ends
    Random,   ///< two different free cells
    Farthest, ///< the ends of the longest route: exact on perfect mazes, a good guess with loops
};

/// The first free cell and the last. A circle runs from the top of its rim to the hub, and an
/// outline between two of its outermost cells that lie far apart.
std::pair<Cell, Cell> usualEndsOf(const Maze &maze);

void placeEnds(Maze &maze, Placement placement, std::uint64_t seed, const Progress &progress = {});
