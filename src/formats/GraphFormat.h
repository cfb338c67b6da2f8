#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

class QIODevice;

/// The maze as whole numbers that any program can read. docs/formats.md describes them.
void writeGraph(QIODevice &device, const Maze &maze, const Progress &progress,
                NeighbourOrder order = {});
