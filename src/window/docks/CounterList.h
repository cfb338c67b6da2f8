#pragma once

#include <QListView>

/// A CounterModel as a row of tiles. Each is as wide as its text needs, and where the row is short
/// of room, the minor counters go and all text shrinks alike. In a tall and narrow dock the tiles
/// wrap.
class CounterList : public QListView
{
    Q_OBJECT

public:
    explicit CounterList(QWidget *parent = nullptr);

    /// For a projector: only the main counters, and larger.
    void setLarge(bool large);

    QSize sizeHint() const override { return {fontMetrics().height() * 36, tileHeight()}; }
    QSize minimumSizeHint() const override { return {fontMetrics().height() * 9, tileHeight()}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles) override;

private:
    class Delegate;

    QFont figureFont(int row) const;
    int tileHeight() const;
    void arrange();

    QList<int> m_needs; ///< the width that each tile's text has needed in this search
    QList<int> m_widths;
    double m_shrink = 1;
    double m_titleShrink = 1;
    bool m_isLarge = false;
};
