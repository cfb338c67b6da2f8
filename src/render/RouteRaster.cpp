#include "render/RouteRaster.h"

namespace {

constexpr int spacing = Route::milestoneSpacing;

/// How many moves it takes at least to get from a point into an area.
int movesAway(QPoint point, const QRect &area)
{
    return std::max({0, area.left() - point.x(), point.x() - area.right()})
           + std::max({0, area.top() - point.y(), point.y() - area.bottom()});
}

/// Calls `visit(index)` for every `stride`th milestone from which the route may enter `area`
/// before the next. Distant stretches are skipped without a look.
template<typename Visit>
void forMilestonesNear(const Grid &grid, const Route &route, const QRect &area, std::size_t stride,
                       Visit visit)
{
    const std::vector<Cell> &milestones = route.milestones();
    for (std::size_t index = 0; index < milestones.size();) {
        const std::size_t stridesAway =
            movesAway(grid.pointOf(milestones[index]), area) / (spacing * stride);
        if (stridesAway == 0)
            visit(index);
        index += stride * std::max<std::size_t>(1, stridesAway);
    }
}

/// Calls `visit(cell, wayIn, wayOut)` for each cell of the route that lies in `area`.
template<typename Visit>
void forRouteIn(const MazePicture &picture, const Route &route, const QRect &area, Visit visit)
{
    const Grid &grid = picture.maze.grid();
    const std::vector<Direction> &moves = route.moves();
    // The line runs from gap to gap.
    const DirectionSet entrance = picture.openingsOf(route.start());
    const DirectionSet exit = picture.openingsOf(route.end());
    forMilestonesNear(picture.maze.grid(), route, area, 1, [&](std::size_t milestone) {
        QPoint point = grid.pointOf(route.milestones()[milestone]);
        const std::size_t end = std::min((milestone + 1) * spacing, moves.size() + 1);
        for (std::size_t i = milestone * spacing; i < end; ++i) {
            const bool goesOn = i < moves.size();
            if (point.x() >= area.left() && point.x() <= area.right() && point.y() >= area.top()
                && point.y() <= area.bottom())
                visit(point, i > 0 ? opposite(moves[i - 1]) : entrance, goesOn ? moves[i] : exit);
            if (goesOn)
                point += stepOf(moves[i]);
        }
    });
}

/// A pen of one or two pixels, for cells that are too small to have walls.
class FarPen
{
public:
    FarPen(const Canvas &canvas, const Projection &projection, int width, QRgb colour)
        : m_canvas(canvas)
        , m_scale(qint64(projection.cell * (1 << fraction)))
        , m_left(qint64((projection.centreOf({}).x() - (width - 1) / 2.0) * (1 << fraction)))
        , m_top(qint64((projection.centreOf({}).y() - (width - 1) / 2.0) * (1 << fraction)))
        , m_reach(width - 1)
        , m_colour(colour)
    {
    }

    void dot(QPoint cell) const { plot(pixelOf(cell)); }
    void line(QPoint fromCell, QPoint toCell) const
    {
        const QPoint to = pixelOf(toCell);
        for (QPoint at = pixelOf(fromCell); at != to;) {
            plot(at);
            at += QPoint(std::clamp(to.x() - at.x(), -1, 1), std::clamp(to.y() - at.y(), -1, 1));
        }
        plot(to);
    }

private:
    static constexpr int fraction = 24;

    QPoint pixelOf(QPoint cell) const
    {
        return {int((m_left + cell.x() * m_scale) >> fraction),
                int((m_top + cell.y() * m_scale) >> fraction)};
    }
    void plot(QPoint pixel) const
    {
        if (unsigned(pixel.x()) >= unsigned(m_canvas.rect().width() - m_reach)
            || unsigned(pixel.y()) >= unsigned(m_canvas.rect().height() - m_reach))
            return;
        for (QRgb *row : {m_canvas.row(pixel.y()), m_canvas.row(pixel.y() + m_reach)})
            row[pixel.x()] = row[pixel.x() + m_reach] = m_colour;
    }

    Canvas m_canvas;
    qint64 m_scale, m_left, m_top;
    int m_reach;
    QRgb m_colour;
};

void rasterFarRoute(const Canvas &canvas, const MazePicture &picture, const Route &route,
                    const QRect &cells, const Projection &projection, QRgb colour)
{
    // A route that fills much of the picture would become a blot under the wider pen.
    const bool isDense = double(route.length()) * projection.cell > 60'000 && projection.cell < 1;
    const FarPen pen(canvas, projection,
                     isDense || canvas.rect().height() < 2 || canvas.rect().width() < 2 ? 1 : 2,
                     colour);
    if (projection.cell >= 0.5)
        return forRouteIn(picture, route, cells,
                          [&](QPoint point, DirectionSet, DirectionSet) { pen.dot(point); });

    // Lines between milestones that lie a pixel or two apart.
    const auto stride = std::size_t(std::max(1.0, 8 / projection.cell / spacing));
    const std::vector<Cell> &milestones = route.milestones();
    forMilestonesNear(picture.maze.grid(), route, cells, stride, [&](std::size_t index) {
        const Cell next =
            index + stride < milestones.size() ? milestones[index + stride] : route.end();
        pen.line(picture.maze.grid().pointOf(milestones[index]), picture.maze.grid().pointOf(next));
    });
}

} // namespace

void rasterRoute(const Canvas &canvas, const MazePicture &picture, const Route &route,
                 Stroke stroke, const Projection &projection, const Theme &theme, Sprites &sprites)
{
    constexpr int smallestTile = 6;
    const QRect cells = projection.cellsIn(canvas.rect()).adjusted(-1, -1, 1, 1);
    const QRgb colour = colourOf(stroke, theme).rgb();
    const int cell = int(projection.cell);
    const int wall = int(projection.wall);
    const QPoint origin = projection.origin.toPoint();
    if (wall == 0)
        return rasterFarRoute(canvas, picture, route, cells, projection, colour);
    if (cell >= smallestTile) {
        return forRouteIn(
            picture, route, cells, [&](QPoint point, DirectionSet in, DirectionSet out) {
                canvas.blend(origin + point * cell, sprites.strokeTile(stroke, in | out));
            });
    }
    // The corridor is filled: each cell, and the gap through which it is left.
    forRouteIn(picture, route, cells, [&](QPoint point, DirectionSet, DirectionSet out) {
        const QPoint step = out.isEmpty() ? QPoint() : stepOf(out.first()) * wall;
        const QPoint corner = origin + point * cell
                              + QPoint(wall + std::min(step.x(), 0), wall + std::min(step.y(), 0));
        canvas.fill(corner.x(), corner.y(), cell - wall + std::abs(step.x()),
                    cell - wall + std::abs(step.y()), colour);
    });
}
