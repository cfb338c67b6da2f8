#include "render/Markers.h"

#include <QPainter>

#include <numbers>

namespace {

QPolygonF star(double radius)
{
    QPolygonF points;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        points.append(QPointF(std::sin(angle), -std::cos(angle)) * radius
                      * (i % 2 == 0 ? 1 : 0.42));
    }
    return points;
}

void paintDisc(QPainter &painter, double radius, const QColor &colour)
{
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), radius, radius);
}

QColor translucent(QColor colour)
{
    colour.setAlphaF(0.3F);
    return colour;
}

} // namespace

void paintMarker(QPainter &painter, Marker marker, QPointF centre, double size, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(size, size);
    painter.setPen(Qt::NoPen);
    switch (marker) {
    case Marker::Start:
        paintDisc(painter, 0.45, theme.floor);
        paintDisc(painter, 0.4, theme.marker);
        painter.setBrush(theme.floor);
        painter.drawPolygon(QPolygonF({{-0.13, -0.21}, {0.24, 0}, {-0.13, 0.21}}));
        break;
    case Marker::Goal:
        painter.setBrush(theme.floor);
        painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), 0.2, 0.2);
        painter.setBrush(theme.marker);
        painter.drawRoundedRect(QRectF(-0.39, -0.39, 0.78, 0.78), 0.16, 0.16);
        painter.setBrush(theme.floor);
        painter.drawPolygon(star(0.31).translated(0, 0.02));
        break;
    case Marker::Current:
        paintDisc(painter, 0.7, translucent(theme.route));
        paintDisc(painter, 0.47, theme.floor);
        paintDisc(painter, 0.41, theme.route);
        paintDisc(painter, 0.28, theme.floor);
        paintDisc(painter, 0.19, theme.marker);
        break;
    case Marker::Player:
        paintDisc(painter, 0.46, theme.floor);
        paintDisc(painter, 0.4, theme.player);
        painter.setBrush(theme.floor);
        for (const double side : {-0.14, 0.14})
            painter.drawEllipse(QPointF(side, -0.07), 0.065, 0.1);
        break;
    case Marker::Frontier:
        painter.setBrush(theme.frontier);
        painter.drawPolygon(QPolygonF({{0, -0.32}, {0.32, 0}, {0, 0.32}, {-0.32, 0}}));
        break;
    case Marker::Highlight:
        painter.setBrush(translucent(theme.frontier));
        painter.setPen(QPen(theme.marker, 0.1));
        painter.drawRoundedRect(QRectF(-0.6, -0.6, 1.2, 1.2), 0.25, 0.25);
        break;
    }
    painter.restore();
}

void paintMarkers(QPainter &painter, const MazePicture &picture, const Projection &projection,
                  const QRectF &area, double smallest, const Theme &theme)
{
    const Grid &grid = picture.maze.grid();
    const double size = std::max(projection.cell, smallest);
    const QRectF reach = area.marginsAdded(QMarginsF(1, 1, 1, 1) * projection.cell / 3);
    const auto paintEnd = [&](Marker marker, Cell cell) {
        const QPoint point = grid.pointOf(cell);
        const bool isOpen =
            std::any_of(picture.openings.begin(), picture.openings.end(),
                        [&](const Opening &opening) { return opening.cell == point; });
        if (isOpen || !reach.contains(projection.centreOf(point)))
            return false;
        paintMarker(painter, marker, projection.centreOf(point), size, theme);
        return true;
    };

    if (picture.showsEnds) {
        // Past this many, goals lie on top of each other anyway.
        int goalsLeft = 1500;
        for (auto goal = picture.maze.goals().begin();
             goal != picture.maze.goals().end() && goalsLeft > 0; ++goal)
            goalsLeft -= int(paintEnd(Marker::Goal, *goal));
        paintEnd(Marker::Start, picture.maze.start());
    }
    if (picture.current && reach.contains(projection.centreOf(*picture.current)))
        paintMarker(painter, Marker::Current, projection.centreOf(*picture.current), size, theme);
}

QPainterPath arrowShape(QPointF centre, double size, Direction direction)
{
    const QPointF ahead = QPointF(stepOf(direction)) * size;
    const QPointF aside(ahead.y(), ahead.x());
    QPainterPath path;
    path.addPolygon(QPolygonF({centre + ahead * 0.45, centre + ahead * 0.24 + aside * 0.15,
                               centre + ahead * 0.24 - aside * 0.15}));
    path.closeSubpath();
    return path;
}
