#pragma once

#include <QProxyStyle>

/// Fusion, which follows the palette everywhere, but with check boxes that show on a dark one.
class Style : public QProxyStyle
{
    Q_OBJECT

public:
    Style()
        : QProxyStyle(QStringLiteral("Fusion"))
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
};
