#include "render/ShapeLines.h"

namespace {

/// The way out of a weave's cell on one side: the edge of its inner square, and that edge moved
/// out to the border of the cell.
std::pair<Edge, Edge> armOf(const Geometry &geometry, Cell cell, Direction side)
{
    const QPointF centre = geometry.centreOf(cell);
    const Edge border = geometry.edgeOf(cell, side);
    const double scale = 1 - 2 * weaveInset;
    const Edge inner{centre + (border.from - centre) * scale,
                     centre + (border.to - centre) * scale};
    const QPointF out = QPointF(stepOf(side)) * weaveInset;
    return {inner, {inner.from + out, inner.to + out}};
}

} // namespace

Edges wallsOf(const MazePicture &picture, const Geometry &geometry, Cell cell)
{
    const Maze &maze = picture.maze;
    const Grid &grid = maze.grid();
    const auto draws = [&](Cell each) { return !maze.isSolid(each) && !picture.isHidden(each); };
    Edges walls;
    if (!draws(cell))
        return walls;
    const QPoint point = grid.pointOf(cell);
    const DirectionSet open = maze.exits(cell) | picture.openingsOf(cell);
    if (!grid.hasTunnels()) {
        const DirectionSet inward = grid.inward(point);
        for (const Direction side : grid.sides(point) - open) {
            if (!inward.contains(side) || grid.neighbour(cell, side) > cell
                || !draws(grid.neighbour(cell, side)))
                walls.append(geometry.edgeOf(cell, side));
        }
        return walls;
    }
    for (const Direction side : allDirections) {
        const auto [inner, outer] = armOf(geometry, cell, side);
        if (!open.contains(side))
            walls.append(inner);
        if ((open | maze.tunnelUnder(cell)).contains(side))
            walls << Edge{inner.from, outer.from} << Edge{outer.to, inner.to};
    }
    return walls;
}

void forFloorsOf(const Maze &maze, const Geometry &geometry, Cell cell,
                 const std::function<void(Cell, const Edges &)> &visit)
{
    const Grid &grid = maze.grid();
    Edges outline;
    for (const Direction side : grid.sides(grid.pointOf(cell))) {
        if (!grid.hasTunnels()) {
            outline.append(geometry.edgeOf(cell, side));
            continue;
        }
        const auto [inner, outer] = armOf(geometry, cell, side);
        const Edges arm{{inner.from, outer.from}, outer, {outer.to, inner.to}};
        if (maze.exits(cell).contains(side))
            outline.append(arm.data(), arm.size());
        else
            outline.append(inner);
        if (maze.tunnelUnder(cell).contains(side))
            visit(grid.below(cell), arm);
    }
    visit(cell, outline);
}

qint64 leastMovesTo(const QRectF &area, QPointF from)
{
    constexpr double longestMove = 1.9;
    return qint64(std::max({0.0, area.left() - from.x(), from.x() - area.right(),
                            area.top() - from.y(), from.y() - area.bottom()})
                  / longestMove);
}

void forBendsIn(const MazePicture &picture, const Route &route, const QRectF &area,
                const std::function<void(const Bend &)> &visit)
{
    constexpr int movesApart = Route::milestoneSpacing;

    const Maze &maze = picture.maze;
    const Geometry geometry = picture.geometry();
    const std::vector<Direction> &moves = route.moves();
    const QRectF near = area.adjusted(-2, -2, 2, 2);

    const auto beyond = [&](Cell end) {
        const DirectionSet gap = picture.openingsOf(end);
        return gap.isEmpty() ? geometry.centreOf(end) : geometry.doorOf(end, gap.first());
    };
    const auto line = [&](QPointF from, QPointF to) { visit({from, (from + to) / 2, to}); };

    for (std::size_t milestone = 0; milestone < route.milestones().size(); ++milestone) {
        Cell cell = route.milestones()[milestone];
        if (const qint64 away = leastMovesTo(near, geometry.centreOf(cell)) / movesApart;
            away > 0) {
            milestone += away - 1;
            continue;
        }
        std::size_t index = milestone * movesApart;
        const Cell before = index > 0 ? route.cellAfter(maze, qint64(index) - 1) : cell;
        QPointF from = index > 0 ? geometry.doorOf(before, moves[index - 1]) : beyond(cell);
        for (; index < std::min((milestone + 1) * movesApart, moves.size() + 1); ++index) {
            const QPointF centre = geometry.centreOf(cell);
            const QPointF to =
                index < moves.size() ? geometry.doorOf(cell, moves[index]) : beyond(cell);
            if (near.contains(centre) && cell >= maze.grid().surfaceCount()) {
                for (const QPointF door : {from, to})
                    line(door, door + (centre - door) * weaveInset / 4);
            } else if (near.contains(centre)) {
                visit({from, centre, to});
            }
            from = to;
            cell = index < moves.size() ? maze.neighbour(cell, moves[index]) : cell;
        }
    }
}
