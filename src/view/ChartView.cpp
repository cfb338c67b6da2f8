#include "view/ChartView.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

ChartView::ChartView(QWidget *parent)
    : QWidget(parent)
{
    setMouseTracking(true);
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    setAccessibleDescription(m_chart.title);
    update();
}

void ChartView::setTheme(const Theme &theme)
{
    m_theme = theme;
    update();
}

void ChartView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter surface(this);
    painter().paint(surface);
    surface.setPen(m_theme.dimText);
    if (m_chart.series.isEmpty())
        surface.drawText(rect(), Qt::AlignCenter,
                         tr("Press Run to race the solvers on many mazes."));
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<ChartPainter::Hit> hit = painter().hitAt(event->position());
    setCursor(hit ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       hit ? hit->text + u'\n' + tr("Click to watch such a race.") : QString(),
                       this);
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto hit = painter().hitAt(event->position());
        hit && event->button() == Qt::LeftButton)
        emit chosen(hit->trial);
}
