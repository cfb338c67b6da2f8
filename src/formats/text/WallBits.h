#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

/// A number from 0 to 15 for each cell, whose bits are its sides: hex digits as in 42's A-Maze-ing,
/// or fields. Nothing unless, for some meaning of the bits, all neighbours agree on their walls.
std::optional<Candidate> readWallBits(const MazeText &text, const Progress &progress);
