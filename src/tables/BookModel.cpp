#include "tables/BookModel.h"

#include "core/Error.h"
#include "document/SnapshotCommand.h"

#include <QPainter>

BookModel::BookModel(QObject *parent)
    : QAbstractListModel(parent)
{
    m_paintTimer.setSingleShot(true);
    connect(&m_paintTimer, &QTimer::timeout, this, &BookModel::paintWantedPage);
}

Book BookModel::usualBook()
{
    Book book = Book().changedTo(Book::Kind::Bound);
    book.set.seed = randomSeed();
    book.style.title = tr("My Book of Mazes");
    return book;
}

void BookModel::setPageHeight(int pixels)
{
    const bool isFirst = std::exchange(m_pageHeight, pixels) == 0;
    isFirst ? layOut() : setPages(m_pages, m_problem);
}

void BookModel::open(const Book &book)
{
    m_pictures.clear();
    apply(book);
    m_undoStack.clear();
    m_undoStack.setClean(); // an empty stack keeps its mark through clear()
}

void BookModel::edit(const std::function<void(Book &)> &change, int mergeId)
{
    Book after = m_book;
    change(after);
    if (after != m_book)
        m_undoStack.push(new SnapshotCommand<Book>(
            m_book, after, [this](const Book &state) { apply(state); }, mergeId));
}

void BookModel::replacePuzzle(int index)
{
    m_editJob.start(
        tr("Generating"), Job::Size::Long,
        [puzzles = m_book.puzzles, index, seed = randomSeed()](const Progress &progress) {
            return substituteFor(puzzles[index], puzzles, seed, progress);
        },
        [this, old = m_book.puzzles[index]](const Puzzle &puzzle) {
            edit([&](Book &book) {
                std::replace(book.puzzles.begin(), book.puzzles.end(), old, puzzle);
            });
        });
}

void BookModel::removePuzzle(int index)
{
    edit([index](Book &book) {
        book.set.count -= int(!book.puzzles.takeAt(index).isOwn && book.set.count > 0);
    });
}

void BookModel::addOwn(const std::function<QList<Puzzle>(const Progress &)> &read)
{
    m_editJob.start(tr("Opening"), Job::Size::Long, read, [this](const QList<Puzzle> &puzzles) {
        edit([&](Book &book) {
            // A worksheet is of the user's maze in place of a made one.
            if (book.kind == Book::Kind::Worksheet) {
                book.set.count = 0;
                book.puzzles.removeIf([](const Puzzle &puzzle) { return !puzzle.isOwn; });
            }
            for (Puzzle puzzle : puzzles) {
                puzzle.isOwn = true;
                book.add(puzzle);
            }
        });
    });
}

void BookModel::apply(const Book &book)
{
    m_book = book;
    layOut();
    emit changed();
}

void BookModel::layOut()
{
    using Outcome = std::pair<std::shared_ptr<const BookPages>, QString>;
    if (m_pageHeight == 0)
        return;
    m_layoutJob.start(
        tr("Generating"), m_book.needsPuzzles ? Job::Size::Long : Job::Size::Quick,
        [book = m_book](const Progress &progress) {
            Outcome outcome;
            outcome.second = failureOf([&] {
                                 book.validate();
                                 outcome.first =
                                     std::make_shared<const BookPages>(book.completed(progress));
                             }).value_or(QString());
            return outcome;
        },
        [this](const Outcome &outcome) {
            // The seed decides the puzzles, so making them is no step of the history.
            if (outcome.first)
                m_book = outcome.first->book();
            setPages(outcome.first, outcome.second);
        });
}

void BookModel::setPages(const std::shared_ptr<const BookPages> &pages, const QString &problem)
{
    const int before = rowCount();
    const int after = pages ? pages->count() : 0;
    ++m_edition;
    m_wanted.clear();
    m_paintJob.abandon();
    m_problem = problem;
    // Rows come and go at the end, which keeps the view's place.
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_pages = pages;
    if (after != before)
        after > before ? endInsertRows() : endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0), index(after - 1));
    emit changed();
}

void BookModel::paintWantedPage()
{
    if (m_wanted.isEmpty() || m_paintJob.isRunning())
        return;
    m_paintJob.start(
        {}, Job::Size::Long,
        [pages = m_pages, page = m_wanted.first(), height = m_pageHeight](const Progress &) {
            const double scale = height / pages->pageSize().height();
            QImage image((pages->pageSize() * scale).toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(scale, scale);
            pages->paint(painter, page);
            painter.end();
            return image;
        },
        [this, page = m_wanted.first()](const QImage &image) {
            m_wanted.removeAll(page);
            m_pictures.insert(page, new Picture{image, m_edition},
                              std::min<qsizetype>(image.sizeInBytes(), m_pictures.maxCost() / 8));
            emit dataChanged(index(page), index(page), {Qt::DecorationRole});
            m_paintTimer.start(0);
        });
}

int BookModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_pages ? 0 : m_pages->count();
}

QVariant BookModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    if (role == Qt::DisplayRole) {
        const BookPages::Page &page = m_pages->page(index.row());
        const QStringList names{
            tr("Title page"),
            page.count > 1 ? tr("Mazes %1 to %2").arg(page.first + 1).arg(page.first + page.count)
                           : tr("Maze %1").arg(page.first + 1),
            tr("Answers"), tr("Blank")};
        return QStringLiteral("%1  ·  %2").arg(index.row() + 1).arg(names[int(page.kind)]);
    }
    if (role != Qt::DecorationRole)
        return {};
    const Picture *picture = m_pictures.object(index.row());
    if ((!picture || picture->edition != m_edition) && !m_wanted.contains(index.row())) {
        // What was scrolled past long ago is not worth painting.
        constexpr qsizetype mostWanted = 100;
        m_wanted = m_wanted.last(std::min(m_wanted.size(), mostWanted)) << index.row();
        m_paintTimer.start(0);
    }
    return picture ? picture->image : QImage();
}
