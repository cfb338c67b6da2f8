#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

bool isMovingAiMap(const MazeText &text);
Candidate readMovingAiMap(MazeText &text, const Progress &progress);

/// A maze with walls between its cells becomes (2w+1) x (2h+1) blocks.
void writeMovingAiMap(QIODevice &device, const Maze &maze, const Progress &progress);
/// What the format cannot hold of a maze, in sentences.
QStringList lossesInMovingAiMap(const Maze &maze);
