#pragma once

#include <QPageLayout>

#include <optional>

/// Pages are laid out in dots, so many to the inch, whatever they are printed on.
inline constexpr int dotsPerInch = 300;

constexpr double dotsOf(double millimetres)
{
    return millimetres * dotsPerInch / 25.4;
}

/// Printers on demand refuse text under 7 points.
inline constexpr int smallestPrintedText = 30;

/// No pencil gets through a narrower corridor.
inline constexpr double smallestPrintedCell = dotsOf(1);

/// Letter where the locale for paper uses it, and A4 elsewhere.
QPageSize usualPaper();
/// Such as "a4", "letter", "6x9in" or "148x210mm". The first throws Error.
QPageSize paperFromText(const QString &text);
QString paperText(const QPageSize &paper);

/// That paper on its side; or without one, a page just large enough for so many pixels.
QPageLayout landscapePage(const std::optional<QPageSize> &paper, QSize pixels);

/// Throws Error, with the size that would fit, if cells in `room` would be too small to print.
void requirePrintable(QSize cells, QSizeF room);
