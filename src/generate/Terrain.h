#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

/// Covers `percent` of the cells with patches that cost 2 at the rim and up to 9 in the middle.
void addTerrain(Maze &maze, int percent, std::uint64_t seed, const Progress &progress);
