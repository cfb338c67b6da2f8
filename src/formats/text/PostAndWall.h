#pragma once

#include "formats/Reading.h"
#include "formats/text/MazeText.h"

// Text in which lines of posts and dashes alternate with lines of cells and bars.

bool isPostAndWall(const MazeText &text);
Reading readPostAndWall(MazeText &text, const ReadOptions &options, const Progress &progress);
/// Returns what is lost.
QStringList writePostAndWall(QIODevice &device, const Maze &maze, const Progress &progress);
