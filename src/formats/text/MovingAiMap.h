#pragma once

#include "formats/Reading.h"
#include "formats/text/MazeText.h"

bool isMovingAiMap(const MazeText &text);
Reading readMovingAiMap(MazeText &text, const ReadOptions &options, const Progress &progress);

/// A maze with walls between its cells becomes (2w+1) x (2h+1) blocks. Returns what is lost.
QStringList writeMovingAiMap(QIODevice &device, const Maze &maze, const Progress &progress);
