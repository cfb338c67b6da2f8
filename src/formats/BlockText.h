#pragma once

#include "formats/MazeText.h"
#include "formats/Reading.h"

/// Text or a matrix in which each character or field is a cell: a wall, or free.
Reading readBlockText(MazeText &text, const ReadOptions &options, const Progress &progress);
