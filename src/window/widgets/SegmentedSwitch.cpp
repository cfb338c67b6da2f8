#include "window/widgets/SegmentedSwitch.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace {

class Segment : public QToolButton
{
public:
    using QToolButton::QToolButton;

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + 2 * fontMetrics().height(),
                fontMetrics().height() + 10};
    }
    QSize minimumSizeHint() const override { return sizeHint() - QSize(fontMetrics().height(), 0); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 1, Qt::DotLine) : Qt::NoPen);
        painter.setBrush(isChecked() ? palette().highlight() : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        QFont face = font();
        face.setBold(isChecked());
        painter.setFont(face);
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
    }
};

} // namespace

SegmentedSwitch::SegmentedSwitch(const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (QAction *action : actions) {
        auto *segment = new Segment(this);
        segment->setDefaultAction(action);
        segment->setFocusPolicy(Qt::TabFocus);
        segment->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(segment);
    }
}

void SegmentedSwitch::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().mid());
    painter.drawRoundedRect(rect(), 7, 7);
}
