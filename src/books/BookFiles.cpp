#include "books/BookFiles.h"

#include "core/Error.h"
#include "core/Parallel.h"
#include "files/AtomicFile.h"
#include "files/SheetFiles.h"
#include "files/Surfaces.h"
#include "generate/MazeCode.h"

#include <QDir>
#include <QTemporaryDir>

namespace {

void writeFolder(const QString &path, const Book &book, const Progress &progress)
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

    const QList<Puzzle> puzzles = book.puzzles.make(progress.part(0, 0.1));
    const QLatin1String suffix(book.form == Book::Form::SvgFolder ? "svg" : "png");
    const int digits = std::max(2, int(QString::number(puzzles.size()).size()));
    const SheetScale scale{24, std::max(1, qRound(24 * book.style.wallShare))};
    forEachInParallel(
        QThreadPool::globalInstance(), puzzles.size(), progress.part(0.1, 1), [&](qint64 index) {
            const QString number =
                QStringLiteral("%1").arg(index + 1, digits, 10, QLatin1Char('0'));
            const QString title = book.style.title.isEmpty()
                                      ? QString()
                                      : book.style.title + u' ' + QString::number(index + 1);
            writeSheet(folder.filePath(QStringLiteral("maze-%1.%2").arg(number, suffix)),
                       puzzleSheet(puzzles[index].maze, false, title), scale);
            if (book.style.hasAnswers)
                writeSheet(folder.filePath(QStringLiteral("solution-%1.%2").arg(number, suffix)),
                           puzzleSheet(puzzles[index].maze, true, title), scale);
        });
    writeAtomically(folder.filePath(QStringLiteral("index.csv")), [&](QIODevice &file) {
        file.write("number,difficulty,code\n");
        for (int number = 1; const Puzzle &puzzle : puzzles)
            file.write(QStringLiteral("%1,%2,%3\n")
                           .arg(number++)
                           .arg(puzzle.difficulty)
                           .arg(codeOf(puzzle.recipe))
                           .toLatin1());
    });
    QDir().rmdir(target.filePath());
    if (!QDir().rename(folder.path(), target.filePath()))
        throw failure(Text::tr("The folder must be new or empty, so that nothing is overwritten."));
}

} // namespace

void Book::validate() const
{
    // Loose files have no page, but all of a book's mazes are in memory at once.
    BookStyle whole;
    whole.perPage = 1;
    BookPages::requireRoom(form == Form::Pdf ? style : whole, puzzles.largestFrame());
    if (std::min({puzzles.easiest.width(), puzzles.easiest.height(), puzzles.hardest.width(),
                  puzzles.hardest.height()})
        < 2)
        throw Error(Text::tr("A puzzle needs at least 2 cells a side."));
}

void writeBook(const QString &path, const Book &book, const Progress &progress)
{
    book.validate();
    if (book.form != Book::Form::Pdf)
        return writeFolder(path, book, progress);
    requireWritable(path);
    requireFonts();
    const BookPages pages(book.style, book.puzzles.make(progress.part(0, 0.3)));
    writePdf(
        path, {book.style.paper, QPageLayout::Portrait, {}}, book.style.title, pages.count(),
        [&](QPainter &painter, int page) { pages.paint(painter, page); }, progress.part(0.3, 1));
}
