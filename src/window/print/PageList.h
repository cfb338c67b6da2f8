#pragma once

#include "tables/BookModel.h"

#include <QListView>

/// The pages of the book side by side, in which one maze can be picked.
class PageList : public QListView
{
    Q_OBJECT

public:
    explicit PageList(QWidget *parent = nullptr);

    /// Call once.
    void attach(BookModel &model);
    /// Nothing where the current page has none.
    std::optional<int> puzzle() const;
    void zoomBy(double factor);

signals:
    void puzzleChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    class Delegate;

    void pick(int place);
    void fitItems();
    QRectF paperIn(const QRect &item) const;
    QRectF placeIn(const QRect &item, int page, int place) const;

    BookModel *m_model = nullptr;
    int m_pageHeight = 250;
    int m_place = 0; ///< on the current page
};
