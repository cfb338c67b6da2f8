#pragma once

#include "formats/text/MazeText.h"

/// The lines of a text, with the ways undone in which a program's source holds a matrix, such as
/// `maze = [[1, 0], [0, 1]]` or one string a row.
Lines rowsOfLiteral(MazeText &source);
