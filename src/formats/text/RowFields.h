#pragma once

#include "formats/text/MazeText.h"

/// How the cells of a row are set apart.
struct Spacing
{
    char separator = 0;
    bool isEveryOtherColumn = false; ///< by single spaces, and a space is a cell too
};

Spacing spacingOf(const Lines &lines);

/// A row of separated fields, as a byte a cell.
std::string_view asCells(MazeText &text, std::string_view row, char separator);
/// A row without the spaces between its cells. Throws Error if one of them is not a space.
std::string_view everyOtherColumn(MazeText &text, const Line &row);

/// A token as a symbol: numbers lose their decimals, so that 1.0 is 1, as TRUE is.
QString symbolOfToken(const QString &token);
