#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

/// Looks in the lines above and below a maze for numbers that give its ends, and adds what they may
/// mean, or a doubt, to a candidate. `first` and `last` are the numbers of the maze's own lines.
void readStatedEnds(const Lines &lines, int first, int last, const Grid &grid,
                    Candidate &candidate);

/// The whole numbers of a line, whatever else it holds.
std::vector<qint64> allNumbersIn(std::string_view text);
