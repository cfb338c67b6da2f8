#include "books/Book.h"

#include "books/BookPages.h"
#include "core/Error.h"
#include "core/Geometry.h"

std::pair<QSize, QSize> BookStyle::usualSizes() const
{
    switch (perPage) {
    case 1:
        return {{7, 9}, {42, 54}};
    case 2:
        return {{8, 5}, {44, 27}};
    case 4:
        return {{5, 6}, {24, 30}};
    default:
        return {{6, 5}, {25, 19}};
    }
}

Book Book::changedTo(Kind other) const
{
    Book book = *this;
    const bool isBound = other == Kind::Bound;
    const QString usualInstruction =
        Text::tr("Follow the arrow in, and find your way through the maze.");
    book.kind = other;
    book.needsPuzzles = true;
    book.style.perPage = 1;
    book.style.hasNameLine = !isBound;
    if (style.instruction.isEmpty() || style.instruction == usualInstruction)
        book.style.instruction = isBound ? QString() : usualInstruction;
    book.set.isOfOneLevel = !isBound;
    book.set.count = std::array{1, 25, 20}[std::size_t(other)];
    book.set.easiest = book.style.usualSizes().first;
    book.set.hardest = isBound ? QSize(35, 45) : QSize(18, 22);
    return book;
}

void Book::validate() const
{
    if (needsPuzzles && set.count > 0) {
        BookPages::requireRoom(*this, set.largestFrame());
        if (std::min({set.easiest.width(), set.easiest.height(), set.hardest.width(),
                      set.hardest.height()})
            < 2)
            throw Error(Text::tr("A puzzle needs at least 2 cells a side."));
    }
    for (const Puzzle &puzzle : puzzles) {
        if (puzzle.isOwn || !needsPuzzles)
            BookPages::requireRoom(*this, Geometry(puzzle.maze.grid()).frame());
    }
}

Book Book::completed(const Progress &progress) const
{
    if (!needsPuzzles)
        return *this;
    Book whole = *this;
    whole.needsPuzzles = false;
    whole.puzzles = set.count > 0 ? set.make(progress) : QList<Puzzle>();
    for (const Puzzle &puzzle : puzzles) {
        if (puzzle.isOwn)
            whole.add(puzzle);
    }
    return whole;
}

void Book::add(const Puzzle &puzzle)
{
    puzzles.insert(
        std::find_if(puzzles.cbegin(), puzzles.cend(),
                     [&](const Puzzle &each) { return each.difficulty > puzzle.difficulty; }),
        puzzle);
}
