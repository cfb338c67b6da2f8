#pragma once

#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

#include <QPainterPath>

class QPainter;

/// The things that stand on cells. They differ by shape as well as by colour.
enum class Marker { Start, Goal, Current, Player, Frontier, Highlight, Overestimate, Wrong, Right };

void paintStar(QPainter &painter, QPointF centre, double radius, const QColor &colour);
/// A row of stars.
void paintRating(QPainter &painter, const QRectF &row, int stars, int outOf, const QColor &earned,
                 const QColor &missed);

/// Paints a marker to suit a cell that is `size` wide.
void paintMarker(QPainter &painter, Marker marker, QPointF centre, double size, const Theme &theme);

/// Paints the start, the goals and the current cell where they lie in `area`, never narrower than
/// `smallest`, so that they can be found at any zoom.
void paintMarkers(QPainter &painter, const MazePicture &picture, const Projection &projection,
                  const QRectF &area, double smallest, const Theme &theme);

/// The part of those that judges the search: overestimates, and a wrong and a right cell.
void paintVerdictMarks(QPainter &painter, const MazePicture &picture, const Projection &projection,
                       const QRectF &area, const Theme &theme);

/// Arrows before the entrance and behind the exits of a puzzle. They need twice `size` round it.
void paintOpeningArrows(QPainter &painter, const MazePicture &picture, const Projection &projection,
                        double size);

/// An arrowhead on the side of a cell of width `size`, which points out of it.
QPainterPath arrowShape(QPointF centre, double size, QPointF bearing);
/// Where the digit of a cell's cost goes, out of the way of a route.
QPointF placeOfCost(const Geometry &geometry, Cell cell);

/// Proportions that the screen and paper share, as shares of a cell's width.
namespace Proportion {
inline constexpr double route = 0.24;
inline constexpr double routeOutline = 0.36;
inline constexpr double trail = 0.14;
inline constexpr double corner = 0.4;
inline constexpr double costDigit = 0.34;
/// The height of a figure's font.
constexpr double figure(int digits)
{
    return std::min(0.42, 1.3 / digits);
}
} // namespace Proportion
