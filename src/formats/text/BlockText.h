#pragma once

#include "formats/Reading.h"
#include "formats/text/MazeText.h"

/// Text or a matrix in which each character or field is a cell: a wall, or free.
Reading readBlockText(MazeText &text, const ReadOptions &options, const Progress &progress);
