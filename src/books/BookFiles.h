#pragma once

#include "books/BookPages.h"

struct Book
{
    enum class Form { Pdf, SvgFolder, PngFolder };

    PuzzleSet puzzles;
    BookStyle style;
    Form form = Form::Pdf;

    /// Throws Error if the mazes are too fine for their pages.
    void validate() const;
};

/// Writes a PDF, or a folder of numbered puzzles and solutions. The folder appears whole or not at
/// all, and must be new or empty. Throws Error.
void writeBook(const QString &path, const Book &book, const Progress &progress = {});
