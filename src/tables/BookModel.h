#pragma once

#include "books/BookPages.h"
#include "jobs/Job.h"

#include <QAbstractListModel>
#include <QCache>
#include <QImage>
#include <QTimer>
#include <QUndoStack>

/// The open book, the history of its edits, and a row for each page. Puzzles and pictures of pages
/// are made in the background, and only once somebody looks.
class BookModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit BookModel(QObject *parent = nullptr);

    /// A new one, with a seed of its own.
    static Book usualBook();

    const Book &book() const { return m_book; }
    QUndoStack &undoStack() { return m_undoStack; }
    /// Null until the puzzles are made, and while there is a problem.
    const std::shared_ptr<const BookPages> &pages() const { return m_pages; }
    /// Why the book cannot be printed as it is.
    const QString &problem() const { return m_problem; }

    /// Nothing is made before this is first called.
    void setPageHeight(int pixels);
    /// Another book, with no history.
    void open(const Book &book);
    /// These are steps of the history. Edits in a row with one `mergeId` become one.
    void edit(const std::function<void(Book &)> &change, int mergeId = -1);
    void replacePuzzle(int index);
    void removePuzzle(int index);
    /// `read` runs on a worker, and may throw Error.
    void addOwn(const std::function<QList<Puzzle>(const Progress &)> &read);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void changed();

private:
    struct Picture
    {
        QImage image;
        int edition;
    };

    void apply(const Book &book);
    void layOut();
    void setPages(const std::shared_ptr<const BookPages> &pages, const QString &problem);
    void paintWantedPage();

    Book m_book = usualBook();
    QUndoStack m_undoStack;
    std::shared_ptr<const BookPages> m_pages;
    QString m_problem;
    int m_pageHeight = 0;
    int m_edition = 0; ///< a picture of an earlier one is shown until the new one is there
    QCache<int, Picture> m_pictures{100 << 20};
    mutable QList<int> m_wanted;
    mutable QTimer m_paintTimer;
    Job m_layoutJob{this};
    Job m_editJob{this};
    Job m_paintJob{this};
};
