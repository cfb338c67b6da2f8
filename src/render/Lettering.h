#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

// A user's text on a picture or a page. It is always plain text, and sizes are in the painter's
// units.

QFont fontOf(double size, QFont::Weight weight = QFont::Normal);

/// Wrapped at words, and within one that is too long.
double heightOfText(const QString &text, const QFont &font, double width);
void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
               Qt::Alignment alignment);

/// One line, smaller if need be.
void paintLine(QPainter &painter, const QRectF &box, const QString &text, double size,
               Qt::Alignment alignment, QFont::Weight weight = QFont::Normal);
