#include "render/Lettering.h"

#include "core/Text.h"

#include <QPainter>
#include <QTextLayout>

namespace {

/// Returns the height.
double breakLines(QTextLayout &layout, double width, Qt::Alignment alignment)
{
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

} // namespace

QFont fontOf(double size, QFont::Weight weight)
{
    QFont font;
    font.setWeight(weight);
    font.setPixelSize(std::max(1, qRound(size)));
    return font;
}

double heightOfText(const QString &text, const QFont &font, double width)
{
    if (text.isEmpty())
        return 0;
    QTextLayout layout(Text::printable(text), font);
    return breakLines(layout, width, Qt::AlignLeft);
}

void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
               Qt::Alignment alignment)
{
    if (text.isEmpty())
        return;
    QTextLayout layout(Text::printable(text), font);
    breakLines(layout, box.width(), alignment);
    // Line by line through the painter, which keeps it text in an SVG.
    painter.setFont(font);
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        painter.drawText(QRectF(box.left(), box.top() + line.y(), box.width(), line.height()),
                         int(alignment) | Qt::TextDontClip,
                         layout.text().mid(line.textStart(), line.textLength()).trimmed());
    }
}

void paintLine(QPainter &painter, const QRectF &box, const QString &text, double size,
               Qt::Alignment alignment, QFont::Weight weight)
{
    const QString line = Text::printable(text);
    if (line.isEmpty())
        return;
    QFont font = fontOf(size, weight);
    const double shrink =
        std::clamp(box.width() / QFontMetricsF(font).horizontalAdvance(line), 0.4, 1.0);
    font.setPixelSize(std::max(1, int(size * shrink)));
    painter.setFont(font);
    painter.drawText(box, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width() * 1.04));
}
