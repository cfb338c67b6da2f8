#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

class QThreadPool;

/// The very maze that the Kruskal engine builds, by a quicker way that cannot be watched. The
/// tiles are shared out over the pool; the result does not depend on its number of threads.
Maze tiledKruskal(const Grid &grid, std::uint64_t seed, const Progress &progress,
                  QThreadPool *pool);
