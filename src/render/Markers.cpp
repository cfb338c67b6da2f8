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
    const Geometry geometry(maze.grid());
    const double merged = 0.5 * size;
    QSet<QPoint> covered;
    QList<QPointF> centres;
    for (const auto [first, end] : geometry.cellsIn(projection.cellsIn(area))) {
        QPoint lastPatch(-1, -1);
        for (auto goal = std::lower_bound(maze.goals().begin(), maze.goals().end(), first);
             goal != maze.goals().end() && *goal < end; ++goal) {
            const QPointF centre = projection.positionOf(geometry.centreOf(*goal));
            const QPoint patch = ((centre - projection.origin) / merged).toPoint();
            if (area.contains(centre) && !skipped.contains(*goal)
                && std::exchange(lastPatch, patch) != patch && !covered.contains(patch)) {
                covered.insert(patch);
                centres.append(centre);
            }
        }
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

void paintStar(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    painter.setPen(
        QPen(colour.darker(140), radius / 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(star(radius).translated(centre));
}

void paintRating(QPainter &painter, const QRectF &row, int stars, int outOf, const QColor &earned,
                 const QColor &missed)
{
    const double pitch = row.width() / outOf;
    for (int index = 0; index < outOf; ++index)
        paintStar(painter, {row.left() + (index + 0.5) * pitch, row.center().y()},
                  0.48 * std::min(pitch, row.height()), index < stars ? earned : missed);
}

void paintMarker(QPainter &painter, Marker marker, QPointF centre, double size, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(size, size);
    painter.setPen(Qt::NoPen);
    switch (marker) {
    case Marker::Start:
        if (const double share = std::min(1.0, 44 / size); theme.isForPlay)
            painter.scale(share, share);
        paintDisc(painter, 0.45, theme.floor);
        paintDisc(painter, 0.4, theme.marker);
        painter.setBrush(theme.floor);
        painter.drawPolygon(QPolygonF({{-0.13, -0.21}, {0.24, 0}, {-0.13, 0.21}}));
        break;
    case Marker::Goal:
        if (theme.isForPlay) {
            // It outgrows only a small cell.
            const double radius = std::clamp(16 / size, 0.4, 0.62);
            paintDisc(painter, 1.15 * radius, translucent(theme.gold));
            paintStar(painter, {0, 0.04}, radius, theme.gold);
            break;
        }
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
    case Marker::Overestimate:
        painter.setBrush(theme.wrong);
        painter.drawPolygon(QPolygonF({{0, -0.32}, {0.34, 0.28}, {-0.34, 0.28}}));
        break;
    case Marker::Wrong:
    case Marker::Right:
        paintDisc(painter, 0.52, theme.floor);
        paintDisc(painter, 0.45, marker == Marker::Wrong ? theme.wrong : theme.right);
        painter.setPen(QPen(theme.floor, 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (marker == Marker::Wrong)
            painter.drawLines({QLineF(-0.17, -0.17, 0.17, 0.17), QLineF(-0.17, 0.17, 0.17, -0.17)});
        else
            painter.drawPolyline(QPolygonF({{-0.2, 0.02}, {-0.06, 0.16}, {0.21, -0.14}}));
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
    const Geometry geometry = picture.geometry();
    const double size = std::max(projection.cell * geometry.markerSize(), smallest);
    QRectF reach = area.marginsAdded(QMarginsF(1, 1, 1, 1) * projection.cell / 3);
    if (isRaster(painter))
        reach &= painter.transform()
                     .inverted()
                     .mapRect(QRectF(painter.window()))
                     .adjusted(-size, -size, size, size);

    if (picture.showsEnds) {
        QSet<Cell> gaps;
        for (const Opening &opening : picture.openings)
            gaps.insert(opening.cell);
        paintGoals(painter, goalCentres(picture.maze, gaps, projection, reach, size), size, theme);
        const QPointF start = projection.positionOf(geometry.centreOf(picture.maze.start()));
        if (!gaps.contains(picture.maze.start()) && reach.contains(start))
            paintMarker(painter, Marker::Start, start, size, theme);
    }
    if (const QPointF current =
            projection.positionOf(geometry.centreOf(picture.current.value_or(0)));
        picture.current && reach.contains(current))
        paintMarker(painter, Marker::Current, current, size, theme);
    paintVerdictMarks(painter, picture, projection, reach, theme);
}

void paintVerdictMarks(QPainter &painter, const MazePicture &picture, const Projection &projection,
                       const QRectF &area, const Theme &theme)
{
    constexpr double leastCell = 4;
    constexpr double leastForShapes = 14;
    const Geometry geometry = picture.geometry();
    const double room = projection.cell * geometry.markerSize();
    const auto at = [&](Cell cell, QPointF corner) {
        return projection.positionOf(geometry.centreOf(cell)) + corner * room;
    };
    if (picture.overestimates && projection.cell >= leastCell) {
        forCellsIn(geometry, projection.cellsIn(area), [&](Cell cell) {
            if (!picture.overestimates(cell) || !area.contains(at(cell, {})))
                return;
            if (projection.cell >= leastForShapes)
                paintMarker(painter, Marker::Overestimate, at(cell, {-0.27, 0.26}),
                            std::max(room / 3.5, 9.0), theme);
            else
                painter.fillRect(QRectF(at(cell, {-0.35, 0}), QSizeF(room, room) * 0.35).toRect(),
                                 theme.wrong);
        });
    }
    // In a large cell they stand aside from its figures.
    const bool isRoomy = room >= 40;
    for (const auto &[cell, marker] :
         {std::pair(picture.right, Marker::Right), {picture.wrong, Marker::Wrong}}) {
        if (cell && area.contains(at(*cell, {})))
            paintMarker(painter, marker, at(*cell, isRoomy ? QPointF(-0.3, -0.3) : QPointF()),
                        isRoomy ? std::max(room / 3, 18.0) : std::max(0.8 * room, 20.0), theme);
    }
}

void paintOpeningArrows(QPainter &painter, const MazePicture &picture, const Projection &projection,
                        double size)
{
    const Geometry geometry = picture.geometry();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Opening &opening : picture.openings) {
        const QPointF out = geometry.bearingOf(opening.cell, opening.side);
        const bool leadsIn = opening.cell == picture.maze.start();
        const QPointF base = projection.positionOf(geometry.doorOf(opening.cell, opening.side))
                             + out * (projection.wall / 2 + size * (leadsIn ? 1.8 : 0.3));
        const QPointF aside = QPointF(-out.y(), out.x()) * size * 0.75;
        const QPointF ahead = out * size * (leadsIn ? -1.5 : 1.5);
        painter.drawPolygon(
            QPolygonF({base - aside, base + ahead / 3, base + aside, base + ahead}));
    }
    painter.restore();
}

QPointF placeOfCost(const Geometry &geometry, Cell cell)
{
    return geometry.centreOf(cell) - QPointF(1, 1) * (geometry.grid().isSquare() ? 0.26 : 0.17);
}

QPainterPath arrowShape(QPointF centre, double size, QPointF bearing)
{
    const QPointF ahead = bearing * size;
    const QPointF aside(-ahead.y(), ahead.x());
    QPainterPath path;
    path.addPolygon(QPolygonF({centre + ahead * 0.45, centre + ahead * 0.24 + aside * 0.15,
                               centre + ahead * 0.24 - aside * 0.15}));
    path.closeSubpath();
    return path;
}
