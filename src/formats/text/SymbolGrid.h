#pragma once

#include "formats/text/MazeText.h"

/// The rows of a block maze or matrix, a byte a cell, without titles, separators or indentation.
struct SymbolGrid
{
    Lines rows;
    int width = 0;     ///< of the longest row
    QStringList notes; ///< on lines that were left out
    QString doubt;     ///< on a line that was left out although it may be a row
};

/// `wall` is the user's wall symbol, or zero. Throws Error where no grid can be made out.
SymbolGrid findSymbolGrid(MazeText &text, char wall, const Progress &progress);
