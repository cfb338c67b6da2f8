#include "window/docks/CounterList.h"

#include "tables/CounterModel.h"
#include "window/widgets/Sizing.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace {

constexpr int tilePadding = 8;

} // namespace

class CounterList::Delegate final : public QStyledItemDelegate
{
public:
    explicit Delegate(CounterList &list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {m_list.m_widths.value(index.row(), 1), m_list.tileHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect box = option.rect.adjusted(tilePadding, 3, 0, -3);
        const int titleHeight = option.fontMetrics.height();
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                            ? option.palette.link().color()
                            : option.palette.placeholderText().color());
        painter->setFont(enlarged(option.font, m_list.m_titleShrink));
        painter->drawText(QRect(box.topLeft(), QSize(box.width(), titleHeight)),
                          Qt::AlignVCenter | Qt::TextDontClip,
                          index.data(CounterModel::TitleRole).toString());
        painter->setPen(option.palette.text().color());
        painter->setFont(enlarged(m_list.figureFont(index.row()), m_list.m_shrink));
        painter->drawText(box.adjusted(0, titleHeight, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                          index.data().toString());
    }

private:
    const CounterList &m_list;
};

CounterList::CounterList(QWidget *parent)
    : QListView(parent)
{
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CounterList::setLarge(bool large)
{
    m_isLarge = large;
    m_needs.clear();
    updateGeometry();
    arrange();
}

void CounterList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    arrange();
}

void CounterList::dataChanged(const QModelIndex & /*first*/, const QModelIndex & /*last*/,
                              const QList<int> & /*roles*/)
{
    // Tiles only grow during a search, so that the figures do not jump about.
    if (qobject_cast<CounterModel *>(model())->result().steps == 0)
        m_needs.clear();
    arrange();
    viewport()->update();
}

QFont CounterList::figureFont(int row) const
{
    QFont figure = enlarged(font(), row == 0 ? 1.1 : m_isLarge ? 2.3 : 1.6);
    figure.setBold(true);
    return figure;
}

int CounterList::tileHeight() const
{
    return fontMetrics().height() + QFontMetrics(figureFont(1)).height() + 6;
}

void CounterList::arrange()
{
    const int rows = model()->rowCount();
    const QFontMetrics words(figureFont(0));
    const QFontMetrics figures(figureFont(1));
    const bool isNarrow = viewport()->width() < fontMetrics().height() * 34
                          && viewport()->height() < 2 * tileHeight();
    int shown = 0;
    m_needs.resize(rows);
    for (int row = 0; row < rows; ++row) {
        const QModelIndex index = model()->index(row, 0);
        const bool isLeftOut =
            (m_isLarge || isNarrow) && !index.data(CounterModel::IsMainRole).toBool();
        if (isRowHidden(row) != isLeftOut)
            setRowHidden(row, isLeftOut);
        if (isLeftOut) {
            m_needs[row] = 0;
            continue;
        }
        const int value = row == 0 ? std::max(words.horizontalAdvance(index.data().toString()),
                                              words.height() * 4)
                                   : std::max(figures.horizontalAdvance(index.data().toString()),
                                              figures.horizontalAdvance(u'0') * 4);
        m_needs[row] = std::max(
            {m_needs[row], value,
             fontMetrics().horizontalAdvance(index.data(CounterModel::TitleRole).toString())});
        ++shown;
    }

    const int room = viewport()->width() - 2;
    const int needed = std::accumulate(m_needs.cbegin(), m_needs.cend(), 0);
    const int spare = room - needed - shown * 2 * tilePadding;
    const bool wraps = spare < 0 && viewport()->height() >= tileHeight() * ((shown + 1) / 2);
    m_shrink = std::clamp(wraps ? (room / 2.0 - tilePadding)
                                      / *std::max_element(m_needs.cbegin(), m_needs.cend())
                                : double(room - shown * (tilePadding + 3)) / needed,
                          0.3, 1.0);
    const int share = (room - int(needed * m_shrink)) / shown;
    QList<int> widths;
    for (const int need : std::as_const(m_needs))
        widths.append(wraps ? room / 2 : int(need * m_shrink) + share);
    m_titleShrink = 1;
    for (int row = 0; row < rows; ++row) {
        const QString title = model()->index(row, 0).data(CounterModel::TitleRole).toString();
        if (!isRowHidden(row))
            m_titleShrink = std::clamp(double(widths[row] - tilePadding)
                                           / fontMetrics().horizontalAdvance(title),
                                       0.3, m_titleShrink);
    }
    if (std::exchange(m_widths, widths) != widths)
        doItemsLayout();
}
