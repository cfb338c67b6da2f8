#include "window/print/PageList.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace {

constexpr int pagePadding = 12;

} // namespace

class PageList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(PageList *list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRectF paper = m_list.paperIn(option.rect);
        const bool isCurrent = index == m_list.currentIndex();
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillRect(paper.adjusted(-1, 0, 2, 3), option.palette.mid());
        painter->fillRect(paper, Qt::white);
        painter->drawImage(paper, index.data(Qt::DecorationRole).value<QImage>());
        painter->setPen(
            option.palette.color(isCurrent ? QPalette::Text : QPalette::PlaceholderText));
        painter->drawText(option.rect, Qt::AlignHCenter | Qt::AlignBottom, index.data().toString());
        painter->setPen(QPen(option.palette.highlight(), 2.5));
        const bool isOneOfSeveral =
            isCurrent && m_list.m_model->pages()->page(index.row()).count > 1;
        if (isCurrent)
            painter->drawRoundedRect(
                (isOneOfSeveral ? m_list.placeIn(option.rect, index.row(), m_list.m_place) : paper)
                    .adjusted(-4, -4, 4, 4),
                4, 4);
        painter->restore();
    }

private:
    PageList &m_list;
};

PageList::PageList(QWidget *parent)
    : QListView(parent)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setItemDelegate(new Delegate(this));
    viewport()->setBackgroundRole(QPalette::Window);
}

void PageList::attach(BookModel &model)
{
    m_model = &model;
    setModel(&model);
    connect(&model, &BookModel::changed, this, &PageList::fitItems);
    zoomBy(1);
}

std::optional<int> PageList::puzzle() const
{
    if (!currentIndex().isValid() || currentIndex().row() >= m_model->rowCount()
        || m_model->book().needsPuzzles)
        return std::nullopt;
    const BookPages::Page &page = m_model->pages()->page(currentIndex().row());
    return m_place < page.count ? std::optional(page.first + m_place) : std::nullopt;
}

void PageList::zoomBy(double factor)
{
    m_pageHeight = std::clamp(qRound(m_pageHeight * factor), 110, 1300);
    m_model->setPageHeight(qRound(m_pageHeight * devicePixelRatio()));
    fitItems();
    scrollTo(currentIndex());
}

void PageList::fitItems()
{
    const QSizeF paper = m_model->book().style.paper.sizePoints();
    setGridSize({qRound(m_pageHeight * paper.width() / paper.height()) + 2 * pagePadding,
                 m_pageHeight + 2 * pagePadding + fontMetrics().height() - 4});
    verticalScrollBar()->setSingleStep(30);
    emit puzzleChanged();
}

void PageList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    pick(0);
}

void PageList::mousePressEvent(QMouseEvent *event)
{
    QListView::mousePressEvent(event);
    const QModelIndex page = indexAt(event->pos());
    for (int place = 0; page.isValid() && place < m_model->pages()->page(page.row()).count;
         ++place) {
        if (placeIn(visualRect(page), page.row(), place).contains(event->position()))
            pick(place);
    }
}

/// Space goes round the mazes of a page.
void PageList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && puzzle())
        return pick((m_place + 1) % m_model->pages()->page(currentIndex().row()).count);
    QListView::keyPressEvent(event);
}

void PageList::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    QListView::wheelEvent(event);
}

void PageList::pick(int place)
{
    m_place = place;
    viewport()->update();
    emit puzzleChanged();
}

QRectF PageList::paperIn(const QRect &item) const
{
    return {QPointF(item.topLeft()) + QPointF(pagePadding, pagePadding),
            QSizeF(item.width() - 2 * pagePadding, m_pageHeight)};
}

QRectF PageList::placeIn(const QRect &item, int page, int place) const
{
    const double scale = m_pageHeight / m_model->pages()->pageSize().height();
    return QTransform::fromScale(scale, scale)
        .mapRect(m_model->pages()->placeOn(page, place))
        .translated(paperIn(item).topLeft());
}
