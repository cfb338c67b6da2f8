#include "render/MazeVectors.h"

#include "render/CellColours.h"
#include "render/Markers.h"
#include "render/ShapeVectors.h"
#include "render/WallRow.h"

#include <QMap>
#include <QPainter>
#include <QScopeGuard>

// Lines are given in cells, which makes their coordinates short whole numbers in the file.

namespace {

/// Strokes lines in batches, since some programs cannot open a path of any length.
class LineBatch
{
public:
    LineBatch(QPainter &painter, QPen pen)
        : m_painter(painter)
        , m_pen(std::move(pen))
    {
    }
    ~LineBatch() { flush(); }
    Q_DISABLE_COPY_MOVE(LineBatch)

    void add(QPointF from, QPointF to)
    {
        constexpr int mostElements = 8000;
        if (m_path.elementCount() > mostElements)
            flush();
        if (m_path.isEmpty() || m_path.currentPosition() != from)
            m_path.moveTo(from);
        m_path.lineTo(to);
    }

private:
    void flush()
    {
        if (!m_path.isEmpty())
            m_painter.strokePath(std::exchange(m_path, {}), m_pen);
    }

    QPainter &m_painter;
    QPen m_pen;
    QPainterPath m_path;
};

void paintFloorRuns(QPainter &painter, const MazePicture &picture, const QRect &cells,
                    const Theme &theme)
{
    const CellColours colours(picture, theme, CellColours::smallestDiamond);
    const auto colourAt = [&](int x, int y) {
        const Cell cell = picture.maze.grid().cellAt(x, y);
        return colours.of(picture.markAt(cell), picture.maze.dataOf(cell));
    };
    if (theme.floor != theme.panel)
        painter.fillRect(cells, theme.floor);
    // Runs of one colour are one shape, or viewers would show seams between them.
    QMap<QRgb, QPainterPath> shapes;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int from = cells.left(), to = from; from <= cells.right(); from = to) {
            while (to <= cells.right() && colourAt(to, y) == colourAt(from, y))
                ++to;
            if (colourAt(from, y) != theme.floor.rgb())
                shapes[colourAt(from, y)].addRect(from, y, to - from, 1);
        }
    }
    for (auto shape = shapes.cbegin(); shape != shapes.cend(); ++shape)
        painter.fillPath(shape.value(), QColor(shape.key()));
}

void paintWallRuns(QPainter &painter, const MazePicture &picture, const QRect &cells,
                   const QPen &pen, const Progress &progress)
{
    constexpr int none = -1;
    LineBatch lines(painter, pen);
    WallRow walls(picture, cells.left(), cells.width() + 1);
    std::vector<int> downFrom(cells.width() + 1, none);
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
        progress.report(y - cells.top(), cells.height());
        walls.moveTo(y);
        int acrossFrom = none;
        for (int i = 0; i <= cells.width(); ++i) {
            const int x = cells.left() + i;
            if (walls.hasNorth(i) && i < cells.width())
                acrossFrom = acrossFrom == none ? x : acrossFrom;
            else if (acrossFrom != none)
                lines.add(QPoint(std::exchange(acrossFrom, none), y), QPoint(x, y));
            if (walls.hasWest(i) && y <= cells.bottom())
                downFrom[i] = downFrom[i] == none ? y : downFrom[i];
            else if (downFrom[i] != none)
                lines.add(QPoint(x, std::exchange(downFrom[i], none)), QPoint(x, y));
        }
    }
}

void paintRouteRuns(QPainter &painter, const MazePicture &picture, const Route &route,
                    const QRect &cells, const QPen &pen)
{
    LineBatch lines(painter, pen);
    QPoint at = picture.maze.grid().pointOf(route.start());
    QPoint from = at;
    const auto throughGap = [&](Cell end) {
        for (const Direction side : cells.contains(at) ? picture.openingsOf(end) : DirectionSet())
            lines.add(at, at + QPointF(stepOf(side)) / 2);
    };
    throughGap(route.start());
    for (std::size_t i = 0; i < route.moves().size(); ++i) {
        const QPoint next = at + stepOf(route.moves()[i]);
        const bool shows = cells.contains(at) && cells.contains(next);
        const bool goesStraightOn = i + 1 < route.moves().size()
                                    && route.moves()[i + 1] == route.moves()[i]
                                    && cells.contains(next + stepOf(route.moves()[i]));
        if (shows && !goesStraightOn)
            lines.add(from, next);
        if (!shows || !goesStraightOn)
            from = next;
        at = next;
    }
    throughGap(route.end());
}

void paintCellDetails(QPainter &painter, const MazePicture &picture, const QRect &cells,
                      const Projection &projection, const Theme &theme)
{
    const auto write = [&](qint64 number, QPointF centre, double share) {
        QFont font = painter.font();
        font.setPixelSize(std::max(1, qRound(projection.cell * share)));
        painter.setFont(font);
        painter.setPen(theme.text);
        painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(number));
    };
    constexpr int mostWithCosts = 20'000;
    const bool withCosts =
        picture.maze.hasTerrain() && cells.width() * cells.height() <= mostWithCosts;
    if (!withCosts && picture.marks.empty())
        return;
    const Geometry geometry = picture.geometry();
    forCellsIn(geometry, cells, [&](Cell cell) {
        if (picture.isHidden(cell) || !QRectF(cells).contains(geometry.centreOf(cell)))
            return;
        const QPointF centre = projection.positionOf(geometry.centreOf(cell));
        if (picture.markAt(cell) == Mark::Frontier)
            paintMarker(painter, Marker::Frontier, centre, projection.cell, theme);
        for (const Direction way : picture.arrow ? picture.arrow(cell) : DirectionSet())
            painter.fillPath(arrowShape(centre, projection.cell, geometry.bearingOf(cell, way)),
                             theme.text);
        if (const auto figure = picture.figure ? picture.figure(cell) : std::nullopt)
            write(*figure, centre, Proportion::figure(picture.figureDigits));
        else if (withCosts && picture.maze.cost(cell) > 1)
            write(picture.maze.cost(cell), projection.positionOf(placeOfCost(geometry, cell)),
                  Proportion::costDigit);
    });
}

void paintInCellUnits(QPainter &painter, const MazePicture &picture, const QRect &cells,
                      const Projection &projection, const Theme &theme, const Progress &progress)
{
    const auto pen = [](const QColor &colour, double width) {
        return QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.save();
    const auto restore = qScopeGuard([&painter] { painter.restore(); });
    painter.translate(projection.origin + QPointF(projection.wall, projection.wall) / 2);
    painter.scale(projection.cell, projection.cell);
    paintFloorRuns(painter, picture, cells, theme);
    paintWallRuns(painter, picture, cells,
                  QPen(theme.wall, projection.wall / projection.cell, Qt::SolidLine, Qt::SquareCap,
                       Qt::MiterJoin),
                  progress);
    painter.translate(0.5, 0.5);

    if (picture.route && !picture.marks.empty())
        paintRouteRuns(painter, picture, *picture.route, cells,
                       pen(theme.floor, Proportion::routeOutline));
    if (picture.route)
        paintRouteRuns(painter, picture, *picture.route, cells,
                       pen(theme.route, std::min(Proportion::route,
                                                 0.8 - 0.8 * projection.wall / projection.cell)));
    if (picture.trail)
        paintRouteRuns(painter, picture, *picture.trail, cells,
                       pen(theme.player, Proportion::trail));
}

} // namespace

void paintFloorsWallsAndRoutes(QPainter &painter, const MazePicture &picture, const QRect &cells,
                               const Projection &projection, const Theme &theme,
                               const Progress &progress)
{
    if (picture.maze.grid().isSquare())
        paintInCellUnits(painter, picture, cells, projection, theme, progress);
    else
        paintShapeVectors(painter, picture, cells, projection, theme, progress);
}

void paintMazeVectors(QPainter &painter, const MazePicture &picture, const QRect &cells,
                      const Projection &projection, const Theme &theme, const Progress &progress)
{
    paintFloorsWallsAndRoutes(painter, picture, cells, projection, theme, progress);
    paintCellDetails(painter, picture, cells, projection, theme);
}
