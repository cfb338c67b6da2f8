#include "render/ShapeVectors.h"

#include "render/CellColours.h"
#include "render/Markers.h"
#include "render/ShapeLines.h"

#include <QMap>
#include <QPainter>
#include <QtMath>

namespace {

/// Some programs cannot open a path of any length.
constexpr int mostPathElements = 8000;

void continueAt(QPainterPath &path, QPointF position)
{
    if (path.elementCount() == 0 || (path.currentPosition() - position).manhattanLength() > 1e-3)
        path.moveTo(position);
}

void addEdge(QPainterPath &path, const Edge &edge, const Geometry &geometry,
             const Projection &projection)
{
    if (edge.radius == 0)
        return path.lineTo(projection.positionOf(edge.to));
    const QPointF corner(edge.radius, edge.radius);
    path.arcTo({projection.positionOf(geometry.middle() - corner),
                projection.positionOf(geometry.middle() + corner)},
               -qRadiansToDegrees(edge.angle), -qRadiansToDegrees(edge.sweep));
}

} // namespace

void paintShapeVectors(QPainter &painter, const MazePicture &picture, const QRect &area,
                       const Projection &projection, const Theme &theme, const Progress &progress)
{
    const Geometry geometry = picture.geometry();
    const auto forCellsShown = [&](const std::function<void(Cell)> &visit) {
        forCellsIn(geometry, area, [&](Cell cell) {
            if (cell % 4096 == 0)
                progress.report(cell, geometry.grid().surfaceCount());
            if (QRectF(area).contains(geometry.centreOf(cell)))
                visit(cell);
        });
    };

    // Cells of one colour are one shape, or viewers would show seams between them.
    const CellColours colours(picture, theme, CellColours::smallestDiamond);
    QMap<QRgb, QPainterPath> floors;
    const auto addFloor = [&](Cell cell, const Edges &outline) {
        const QRgb colour = colours.of(picture.markAt(cell), picture.maze.dataOf(cell));
        if (colour == theme.panel.rgb())
            return;
        QPainterPath &path = floors[colour];
        path.moveTo(projection.positionOf(outline.first().from));
        for (const Edge &edge : outline)
            addEdge(path, edge, geometry, projection);
        path.closeSubpath();
    };
    forCellsShown([&](Cell cell) { forFloorsOf(picture.maze, geometry, cell, addFloor); });
    for (auto floor = floors.cbegin(); floor != floors.cend(); ++floor)
        painter.fillPath(floor.value(), QColor(floor.key()));

    QPainterPath path;
    const auto stroke = [&](const QColor &colour, double width, int longerThan) {
        if (path.elementCount() > longerThan)
            painter.strokePath(std::exchange(path, {}),
                               QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    forCellsShown([&](Cell cell) {
        for (const Edge &wall : wallsOf(picture, geometry, cell)) {
            continueAt(path, projection.positionOf(wall.from));
            addEdge(path, wall, geometry, projection);
        }
        stroke(theme.wall, projection.wall, mostPathElements);
    });
    stroke(theme.wall, projection.wall, 0);

    const auto paintRoute = [&](const Route &route, const QColor &colour, double share) {
        forBendsIn(picture, route, area, [&](const Bend &bend) {
            if (!QRectF(area).contains(bend.control))
                return;
            continueAt(path, projection.positionOf(bend.from));
            path.quadTo(projection.positionOf(bend.control), projection.positionOf(bend.to));
            stroke(colour, 0.75 * share * projection.cell, mostPathElements);
        });
        stroke(colour, 0.75 * share * projection.cell, 0);
    };
    if (picture.route)
        paintRoute(*picture.route, theme.route, Proportion::route);
    if (picture.trail)
        paintRoute(*picture.trail, theme.player, Proportion::trail);
}
