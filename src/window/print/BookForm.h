#pragma once

#include "tables/BookModel.h"

#include <QWidget>

class QToolButton;

namespace Ui {
class BookForm;
}

/// The settings of the open book. Only those that choose the puzzles replace them.
class BookForm : public QWidget
{
    Q_OBJECT

public:
    explicit BookForm(BookModel &model, QWidget *parent = nullptr);
    ~BookForm() override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void addKinds();
    void changeKind(Book::Kind kind);
    void addShapes();
    void addOutlines();
    void paintShapeIcons();
    void storeStyle(int mergeId);
    void storeSet();
    void refresh();

    std::unique_ptr<Ui::BookForm> m_ui;
    BookModel &m_model;
    QList<QAction *> m_kinds;
    QList<Book::Kind> m_kindsLeft; ///< by the last steps of the history, if they did only that
    QList<QToolButton *> m_shapes;
    QList<QAction *> m_outlines; ///< the first is for none
    bool m_isRefreshing = false;
};
