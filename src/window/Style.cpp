#include "window/Style.h"

#include <QPainter>
#include <QStyleOption>

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element != PE_IndicatorCheckBox || option->state.testFlag(State_HasFocus))
        return;
    painter->save();
    painter->setPen(option->palette.placeholderText().color());
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}
