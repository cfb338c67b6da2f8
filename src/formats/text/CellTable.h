#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

// pyamaze's CSV: under the header "cell,E,W,N,S", a line for each "(row, column)" from 1, with 1
// for an open side.

bool isCellTable(const MazeText &text);
Candidate readCellTable(const MazeText &text);
