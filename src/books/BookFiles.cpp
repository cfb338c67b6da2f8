#include "books/BookFiles.h"

#include "books/BookPages.h"
#include "core/Error.h"
#include "core/Parallel.h"
#include "files/AtomicFile.h"
#include "files/SheetFiles.h"
#include "files/Surfaces.h"
#include "generate/MazeCode.h"

#include <QDir>
#include <QTemporaryDir>

namespace {

SheetScale scaleOf(const Maze &maze, const BookStyle &style, BookOutput output)
{
    constexpr int svgCell = 24;
    // A sheet has a margin of its own, of up to a cell on each side.
    const QSizeF room =
        (style.paper.size(QPageSize::Millimeter) - 2 * QSizeF(style.margin, style.margin))
        * output.dpi / 25.4;
    const int cell =
        output.form == BookOutput::Form::SvgFolder
            ? svgCell
            : std::max(4, int(Projection::fitting(Geometry(maze.grid()).frame() + QSize(1, 1), room,
                                                  style.wallShare)));
    return {cell, std::max(1, qRound(cell * style.wallShare)), output.dpi};
}

void writeFolder(const QString &path, const Book &book, BookOutput output, const Progress &progress)
{
    const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const auto failure = [&](const QString &cause) { return cannotWrite(path, cause); };
    if (target.exists()
        && !(target.isDir()
             && QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System
                                   | QDir::NoDotAndDotDot)))
        throw failure(Text::tr("The folder must be new or empty, so that nothing is overwritten."));
    // Not hidden, so that what a power cut leaves can be seen and deleted.
    const QTemporaryDir scratch(target.filePath() + QLatin1String(".unfinished-XXXXXX"));
    const QDir folder(scratch.filePath(QStringLiteral("book")));
    if (!scratch.isValid() || !QDir().mkdir(folder.path()))
        throw failure(scratch.errorString());

    const QList<Puzzle> puzzles = book.completed(progress.part(0, 0.1)).puzzles;
    const QLatin1String suffix(output.form == BookOutput::Form::SvgFolder ? "svg" : "png");
    const int digits = std::max(2, int(QString::number(puzzles.size()).size()));

    forEachInParallel(
        QThreadPool::globalInstance(), puzzles.size(), progress.part(0.1, 1), [&](qint64 index) {
            const SheetScale scale = scaleOf(puzzles[index].maze, book.style, output);
            const QString number =
                QStringLiteral("%1").arg(index + 1, digits, 10, QLatin1Char('0'));
            const QString title = book.style.title.isEmpty()
                                      ? QString()
                                      : book.style.title + u' ' + QString::number(index + 1);
            writeSheet(folder.filePath(QStringLiteral("maze-%1.%2").arg(number, suffix)),
                       puzzleSheet(puzzles[index].maze, false, title), scale);
            if (book.style.hasAnswers)
                writeSheet(folder.filePath(QStringLiteral("solution-%1.%2").arg(number, suffix)),
                           puzzleSheet(puzzles[index].maze, true, title),
                           {scale.cell, std::max(1, scale.wall / 3), scale.dotsPerInch});
        });
    writeAtomically(folder.filePath(QStringLiteral("index.csv")), [&](QIODevice &file) {
        file.write("number,difficulty,code\n");
        for (int number = 1; const Puzzle &puzzle : puzzles)
            file.write(QStringLiteral("%1,%2,%3\n")
                           .arg(number++)
                           .arg(puzzle.difficulty)
                           .arg(puzzle.recipe ? codeOf(*puzzle.recipe) : QString())
                           .toLatin1());
    });
    QDir().rmdir(target.filePath());
    if (!QDir().rename(folder.path(), target.filePath()))
        throw failure(Text::tr("The folder must be new or empty, so that nothing is overwritten."));
}

} // namespace

void writeBook(const QString &path, const Book &book, BookOutput output, const Progress &progress)
{
    if (book.puzzles.isEmpty() && (!book.needsPuzzles || book.set.count == 0))
        throw Error(Text::tr("A book has 1 to %1 mazes.").arg(Text::number(PuzzleSet::countLimit)));
    if (output.form != BookOutput::Form::Pdf) {
        // Loose files have no page, but all of a book's mazes are in memory at once.
        Book{book.set, {.perPage = 1}, book.kind, book.puzzles, book.needsPuzzles}.validate();
        return writeFolder(path, book, output, progress);
    }
    requireWritable(path);
    requireFonts();
    book.validate();
    const BookPages pages(book.completed(progress.part(0, 0.3)));
    writePdf(
        path, {book.style.paper, QPageLayout::Portrait, {}}, book.style.title, pages.count(),
        [&](QPainter &painter, int page) { pages.paint(painter, page); }, progress.part(0.3, 1));
}
