#pragma once

#include "books/PuzzleSet.h"
#include "render/Paper.h"

class QPainter;

struct BookStyle
{
    static constexpr std::array choicesPerPage{1, 2, 4, 6};

    QString title = {};
    int perPage = 2;
    QPageSize paper = usualPaper();
    double margin = 15;     ///< in millimetres
    double gutter = 5;      ///< more margin on the side of the binding
    double wallShare = 0.1; ///< of a cell's width
    bool hasAnswers = true;

    /// The easiest and hardest sizes that suit so many mazes a page. They do not depend on the
    /// paper, so that a seed gives the same puzzles in every country.
    std::pair<QSize, QSize> usualSizes() const;
};

/// The pages of a puzzle book: the puzzles, then the answer key.
class BookPages
{
public:
    /// Throws Error if a maze of that size would be too fine for its place on a page.
    static void requireRoom(const BookStyle &style, QSize largest);

    BookPages(BookStyle style, QList<Puzzle> puzzles);

    int count() const
    {
        return pagesFor(m_style.perPage) + (m_style.hasAnswers ? pagesFor(m_answersPerPage) : 0);
    }
    /// In dots.
    QSizeF pageSize() const { return m_style.paper.sizePixels(dotsPerInch); }
    void paint(QPainter &painter, int page) const;

private:
    int pagesFor(int perPage) const { return int(m_puzzles.size() + perPage - 1) / perPage; }
    void paintPuzzle(QPainter &painter, const QRectF &room, int index, bool isAnswer) const;

    BookStyle m_style;
    QList<Puzzle> m_puzzles;
    int m_answersPerPage;
};
