#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

/// A perfect maze of squares again, with passages that cross under others at that share of the
/// places where they can. The route between its usual ends stays as it is.
Maze woven(const Maze &flat, int percent, std::uint64_t seed, const Progress &progress = {});
