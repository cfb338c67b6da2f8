#include "window/widgets/Card.h"

#include <QPaintEvent>
#include <QPainter>

void Card::paintEvent(QPaintEvent *event)
{
    constexpr int radius = 8;
    QPainter painter(this);
    if (rect().adjusted(radius, 1, -radius, -1).contains(event->rect()))
        return painter.fillRect(event->rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}
