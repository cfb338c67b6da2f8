#pragma once

#include "books/PuzzleSet.h"
#include "render/Paper.h"

struct BookStyle
{
    static constexpr std::array choicesPerPage{1, 2, 4, 6};

    QString title = {};
    int perPage = 2;
    QPageSize paper = usualPaper();
    double margin = 15; ///< in millimetres
    /// More margin on the side of the binding. Unless it is given, it grows with the pages.
    std::optional<double> gutter = {};
    double wallShare = 0.1; ///< of a cell's width
    bool hasAnswers = true;
    QString instruction = {};
    bool hasTitlePage = true; ///< if it is bound, and has a title
    bool hasNameLine = false;
    bool showsCodes = true;

    /// The easiest and hardest sizes that suit so many mazes a page. They do not depend on the
    /// paper, so that a seed gives the same puzzles in every country.
    std::pair<QSize, QSize> usualSizes() const;

    friend bool operator==(const BookStyle &, const BookStyle &) = default;
};

/// A worksheet, a class set or a puzzle book, as a document.
struct Book
{
    enum class Kind { Worksheet, ClassSet, Bound };

    PuzzleSet set = {};
    BookStyle style = {};
    Kind kind = Kind::Bound;
    QList<Puzzle> puzzles = {};
    /// Whether those of the puzzles that are not the user's own are still to be made from `set`.
    bool needsPuzzles = true;

    /// The same document with what that kind usually has.
    Book changedTo(Kind other) const;
    /// Throws Error if mazes are too fine for their pages. It makes none.
    void validate() const;
    /// With its puzzles. Throws Error.
    Book completed(const Progress &progress = {}) const;
    /// In its place by difficulty.
    void add(const Puzzle &puzzle);

    friend bool operator==(const Book &, const Book &) = default;
};
