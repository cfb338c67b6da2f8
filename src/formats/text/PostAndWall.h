#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

// Text in which lines of posts and dashes alternate with lines of cells and bars.

bool isPostAndWall(const MazeText &text);
/// `lines` are the text's own, or were redrawn from them.
Candidate readPostAndWall(MazeText &text, const Lines &lines, const ReadOptions &options,
                          const Progress &progress);
/// What the format cannot hold of a maze, in sentences.
QStringList lossesInPostAndWall(const Maze &maze);
void writePostAndWall(QIODevice &device, const Maze &maze, const Progress &progress);
