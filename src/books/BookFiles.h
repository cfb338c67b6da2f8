#pragma once

#include "books/Book.h"

struct BookOutput
{
    enum class Form { Pdf, SvgFolder, PngFolder };

    Form form = Form::Pdf;
    int dpi = dotsPerInch; ///< at which a PNG fills the page within its margins
};

/// Writes a PDF, or a folder of numbered puzzles and solutions. The folder appears whole or not at
/// all, and must be new or empty. Throws Error.
void writeBook(const QString &path, const Book &book, BookOutput output = {},
               const Progress &progress = {});
