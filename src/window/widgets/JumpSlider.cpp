#include "window/widgets/JumpSlider.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace {

constexpr int knobRadius = 7;

} // namespace

void JumpSlider::paintEvent(QPaintEvent * /*event*/)
{
    const int span = width() - 2 * knobRadius - 2;
    const QPointF left(knobRadius + 1, height() / 2.0);
    const QPointF knob =
        left
        + QPointF(QStyle::sliderPositionFromValue(minimum(), maximum(), sliderPosition(), span), 0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, left + QPointF(span, 0));
    if (!isEnabled())
        return;
    painter.setPen(QPen(palette().placeholderText(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, knob);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? palette().highlight() : palette().windowText());
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

void JumpSlider::mousePressEvent(QMouseEvent *event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void JumpSlider::mouseMoveEvent(QMouseEvent *event)
{
    if (isSliderDown())
        setSliderPosition(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - knobRadius - 1, width() - 2 * knobRadius - 2));
}

void JumpSlider::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    setSliderDown(false);
}
