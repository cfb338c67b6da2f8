#include "render/Markers.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSet>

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

bool isRaster(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// Where goal markers go. Where markers are wider than cells, one stands for all that it
/// covers, so that their number is bounded by the area and not by the maze.
QList<QPointF> goalCentres(const Maze &maze, const QSet<Cell> &skipped,
                           const Projection &projection, const QRectF &area, double size)
{
    const Grid &grid = maze.grid();
    const QRect cells = projection.cellsIn(area.toAlignedRect()) & grid.rect();
    if (cells.isEmpty())
        return {};
    const int merged = std::max(1, int(0.5 * size / projection.cell));
    std::vector<int> lastBandOfColumn(std::size_t(cells.right() / merged) + 1, -1);
    QList<QPointF> centres;
    const auto end = std::upper_bound(maze.goals().begin(), maze.goals().end(),
                                      grid.cellAt(cells.bottomRight()));
    for (auto goal = std::lower_bound(maze.goals().begin(), end, grid.cellAt(cells.topLeft()));
         goal != end; ++goal) {
        const QPoint point = grid.pointOf(*goal);
        if (cells.contains(point) && area.contains(projection.centreOf(point))
            && !skipped.contains(*goal)
            && std::exchange(lastBandOfColumn[point.x() / merged], point.y() / merged)
                   != point.y() / merged)
            centres.append(projection.centreOf(point));
    }
    return centres;
}

void paintGoals(QPainter &painter, const QList<QPointF> &centres, double size, const Theme &theme)
{
    constexpr int fewEnoughToDraw = 100;
    if (centres.size() <= fewEnoughToDraw || !isRaster(painter)) {
        for (const QPointF &centre : centres)
            paintMarker(painter, Marker::Goal, centre, size, theme);
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    QImage stamp(QSize(1, 1) * int(std::ceil(size * ratio)), QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    const QPointF middle = QPointF(1, 1) * stamp.width() / ratio / 2;
    QPainter stamper(&stamp);
    paintMarker(stamper, Marker::Goal, middle, size, theme);
    stamper.end();
    for (const QPointF &centre : centres)
        painter.drawImage(centre - middle, stamp);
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
    QRectF reach = area.marginsAdded(QMarginsF(1, 1, 1, 1) * projection.cell / 3);
    if (isRaster(painter))
        reach &= painter.transform()
                     .inverted()
                     .mapRect(QRectF(painter.window()))
                     .adjusted(-size, -size, size, size);

    if (picture.showsEnds) {
        QSet<Cell> gaps;
        for (const Opening &opening : picture.openings)
            gaps.insert(grid.cellAt(opening.cell));
        paintGoals(painter, goalCentres(picture.maze, gaps, projection, reach, size), size, theme);
        const QPointF start = projection.centreOf(grid.pointOf(picture.maze.start()));
        if (!gaps.contains(picture.maze.start()) && reach.contains(start))
            paintMarker(painter, Marker::Start, start, size, theme);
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
