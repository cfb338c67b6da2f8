#pragma once

#include "books/Book.h"

class QPainter;

/// The pages of a book that has its puzzles: a title page, the puzzles, the answers, and in a bound
/// book a blank page where that makes their number even. All measures are in dots.
class BookPages
{
public:
    enum class Kind { Title, Puzzles, Answers, Blank };
    struct Page
    {
        Kind kind;
        int first = 0; ///< of the puzzles on it
        int count = 0;
        int places = 1; ///< that it is divided into
    };

    /// Throws Error if a maze of that frame would be too fine for its place on a page.
    static void requireRoom(const Book &book, QSize frame);

    explicit BookPages(Book book);

    const Book &book() const { return m_book; }
    int count() const { return int(m_pages.size()); }
    const Page &page(int index) const { return m_pages.at(index); }
    QSizeF pageSize() const { return m_book.style.paper.sizePixels(dotsPerInch); }
    /// All that belongs to one of the puzzles of a page.
    QRectF placeOn(int page, int place) const;
    void paint(QPainter &painter, int page) const;

private:
    /// Within the margins.
    QRectF areaOf(int page) const;
    /// As many as leaves the cells of those answers clear.
    int answersOnPageFrom(int first) const;
    /// Returns its height, and paints it unless the painter is null.
    double heading(QPainter *painter, int page, Kind kind) const;
    QRectF placeOf(int page, Kind kind, int perPage, int place) const;
    void paintTitlePage(QPainter &painter) const;
    void paintPuzzle(QPainter &painter, const QRectF &place, int index, Kind kind) const;

    Book m_book;
    QList<Page> m_pages;
};
