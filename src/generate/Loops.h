#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

/// Opens walls until `percent` of the dead ends are gone. Each wall makes one loop.
void addLoops(Maze &maze, int percent, std::uint64_t seed, const Progress &progress);
