#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

/// Text or a matrix in which each character or field is a cell. Throws Error.
Candidates readBlockText(MazeText &text, const ReadOptions &options, const Progress &progress);
