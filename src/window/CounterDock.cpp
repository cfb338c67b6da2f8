#include "window/CounterDock.h"

#include "window/Card.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace {

constexpr double figureScale = 1.6;

class CounterDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return qobject_cast<const QListView *>(option.widget)->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect box = option.rect.adjusted(8, 3, 0, -3);
        const QRect title(box.topLeft(), QSize(box.width(), option.fontMetrics.height()));
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                            ? option.palette.link().color()
                            : option.palette.placeholderText().color());
        drawFitted(*painter, title, option.font, index.data(CounterModel::TitleRole).toString());
        QFont figure = enlarged(option.font, index.row() == 0 ? 1.1 : figureScale);
        figure.setBold(true);
        painter->setPen(option.palette.text().color());
        drawFitted(*painter, box.adjusted(0, title.height(), 0, 0), figure,
                   index.data().toString());
    }

private:
    /// Shrinks the font until the text fits, in steps that are coarse enough not to flicker.
    static void drawFitted(QPainter &painter, const QRect &box, QFont font, const QString &text)
    {
        while (QFontMetrics(font).horizontalAdvance(text) > box.width() && font.pointSizeF() > 5)
            font = enlarged(font, 0.88);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignVCenter, text);
    }
};

/// Lays the counters out in as many equal columns as fit.
class CounterList final : public QListView
{
public:
    explicit CounterList(QWidget *parent)
        : QListView(parent)
    {
        setItemDelegate(new CounterDelegate(this));
        setFlow(LeftToRight);
        setWrapping(true);
        setFrameShape(NoFrame);
        setSelectionMode(NoSelection);
        setFocusPolicy(Qt::TabFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QSize sizeHint() const override { return {fontMetrics().height() * 36, tileHeight()}; }
    QSize minimumSizeHint() const override { return {fontMetrics().height() * 9, tileHeight()}; }

protected:
    void updateGeometries() override
    {
        int count = 0;
        for (int row = 0; model() && row < model()->rowCount(); ++row)
            count += int(!isRowHidden(row));
        count = std::max(count, 2);
        const int rows = std::clamp(viewport()->height() / tileHeight(), 1,
                                    viewport()->width() < sizeHint().width() * 0.8 ? count / 2 : 1);
        const QSize grid((viewport()->width() - 4) / ((count + rows - 1) / rows), tileHeight());
        if (grid != gridSize())
            setGridSize(grid);
        QListView::updateGeometries();
    }

    // Tiles keep their size, so new figures need a repaint and no new layout.
    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles) override
    {
        QAbstractItemView::dataChanged(first, last, roles); // NOLINT(bugprone-parent-virtual-call)
    }

private:
    int tileHeight() const { return int(fontMetrics().height() * (1 + figureScale)) + 8; }
};

} // namespace

CounterDock::CounterDock(const Scoreboard &scoreboard, int seat, QWidget *parent)
    : QDockWidget(parent)
    , m_model(scoreboard, seat)
{
    setObjectName(QStringLiteral("counterDock%1").arg(seat + 1));
    auto *list = new CounterList(this);
    list->setModel(&m_model);
    setWidget(list);
    const auto retitle = [this, list] {
        setWindowTitle(m_model.result().name());
        if (list->accessibleName() != windowTitle())
            list->setAccessibleName(windowTitle());
    };
    connect(&m_model, &CounterModel::dataChanged, this, retitle);
    retitle();
}

void CounterDock::setLarge(bool large)
{
    auto *list = qobject_cast<QListView *>(widget());
    for (int row = 0; row < m_model.rowCount(); ++row)
        list->setRowHidden(row,
                           large && !m_model.index(row).data(CounterModel::IsMainRole).toBool());
    list->updateGeometry();
}
