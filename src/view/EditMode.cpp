#include "view/EditMode.h"

#include "core/Text.h"
#include "render/MazePicture.h"
#include "render/Theme.h"

#include <QPainter>

namespace {

/// A cell's wall that is nearest to a place.
struct NearestWall
{
    Direction side = Direction::North;
    double distance = 1;
    double toPost = 0; ///< along the wall to its nearer end, as a share of its length
};

NearestWall nearestWall(const Geometry &geometry, QPointF place)
{
    NearestWall nearest;
    const std::optional<Cell> cell = geometry.cellAt(place);
    for (const Direction side :
         cell ? geometry.grid().sides(geometry.grid().pointOf(*cell)) : DirectionSet()) {
        const Edge edge = geometry.edgeOf(*cell, side);
        const QPointF way = edge.to - edge.from;
        const double along =
            QPointF::dotProduct(place - edge.from, way) / QPointF::dotProduct(way, way);
        if (const double distance = edge.distanceTo(place); distance < nearest.distance)
            nearest = {side, distance, std::min(along, 1 - along)};
    }
    return nearest;
}

constexpr double wallReach = 0.22;
/// Nearer to a post than this several walls are close, so none is taken.
constexpr double postReach = 0.3;

} // namespace

bool EditMode::key(const QKeyEvent &event)
{
    if (event.type() != QEvent::KeyPress)
        return false;
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        applyOnce({m_cursor.cell, m_tool == Tool::Wall ? m_cursor.side : std::nullopt});
        return true;
    }
    const std::optional<Direction> direction = m_keys.directionOf(event);
    if (!direction)
        return false;
    if (!isInside(m_cursor))
        m_cursor = {};
    const std::optional<Direction> side = sideFor(*direction);
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        const Tool chosen = std::exchange(m_tool, Tool::Wall);
        applyOnce({m_cursor.cell, side});
        m_tool = chosen;
        return true;
    }
    m_cursor = {side ? m_model.maze().grid().neighbour(m_cursor.cell, *side) : m_cursor.cell,
                std::nullopt};
    m_camera.follow(geometry().centreOf(m_cursor.cell));
    return true;
}

/// Between two sides, an arrow takes the one to the right. The other belongs to a neighbour too.
std::optional<Direction> EditMode::sideFor(Direction arrow) const
{
    const Grid &grid = m_model.maze().grid();
    const DirectionSet inward = grid.inward(grid.pointOf(m_cursor.cell));
    if (inward.isEmpty())
        return std::nullopt;
    const Direction side =
        geometry().sideToward(m_cursor.cell, inward, stepOf(arrow) + QPointF(0.01, 0));
    const bool liesThatWay =
        QPointF::dotProduct(geometry().bearingOf(m_cursor.cell, side), stepOf(arrow)) > 0.3;
    return liesThatWay ? std::optional(side) : std::nullopt;
}

bool EditMode::press(QPointF place, Qt::MouseButton button, double /*reach*/)
{
    m_cursor = targetAt(place);
    if (!isInside(m_cursor))
        return false;
    if (m_model.race().isBuilding())
        m_model.clear();
    m_adds = button == Qt::LeftButton && wouldAdd(m_cursor);
    m_lastPlace = place;
    if (m_tool == Tool::Wall && button == Qt::LeftButton
        && nearestWall(geometry(), place).toPost <= postReach)
        m_undecided = m_cursor;
    else
        m_model.document().edit([this](MazeEdit &edit) { return apply(edit, m_cursor); });
    m_draggedGoal.reset();
    if (m_tool == Tool::Goal && button == Qt::LeftButton && m_model.maze().isGoal(m_cursor.cell))
        m_draggedGoal = m_cursor.cell;
    return true;
}

void EditMode::drag(QPointF place)
{
    m_cursor = targetAt(place);
    const QPointF from = std::exchange(m_lastPlace, place);
    const QPointF path = place - from;
    m_model.document().edit([&](MazeEdit &edit) {
        if (m_tool == Tool::Goal) {
            const Cell cell = m_cursor.cell;
            const bool moves =
                m_draggedGoal && isInside(m_cursor) && edit.moveGoal(*m_draggedGoal, cell);
            m_draggedGoal = moves ? cell : m_draggedGoal;
            return moves;
        }
        // A quick hand leaves no gaps.
        const int samples = int(path.manhattanLength() * 8) + 1;
        bool changed = false;
        for (int i = 1; i <= samples; ++i) {
            const QPointF at = from + path * i / samples;
            const NearestWall wall = nearestWall(geometry(), at);
            if ((m_tool == Tool::Wall && (wall.distance >= wallReach || wall.toPost <= postReach))
                || !isInside(targetAt(at)))
                continue;
            if (std::exchange(m_undecided, std::nullopt))
                m_adds = wouldAdd(targetAt(at));
            changed = apply(edit, targetAt(at)) || changed;
        }
        return changed;
    });
}

void EditMode::finish()
{
    if (const std::optional<Target> clicked = std::exchange(m_undecided, std::nullopt))
        m_model.document().edit([&](MazeEdit &edit) { return apply(edit, *clicked); });
    const QStringList names{Text::tr("Change Walls"), Text::tr("Change Solid Cells"),
                            Text::tr("Paint Terrain"), Text::tr("Move Start"),
                            Text::tr("Change Goals")};
    m_model.document().endStroke(names[int(m_tool)]);
}

Qt::CursorShape EditMode::hover(QPointF place, double /*reach*/)
{
    m_cursor = targetAt(place);
    return Qt::CrossCursor;
}

void EditMode::paint(QPainter &painter, const Projection &projection, const Theme &theme) const
{
    paintPosts(painter, projection, theme);
    if (!isInside(m_cursor))
        return;
    const QPointF centre = projection.positionOf(geometry().centreOf(m_cursor.cell));
    const double half = std::max(projection.cell, 6.0) / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.frontier, projection.wall + 2, Qt::SolidLine, Qt::RoundCap));
    if (m_cursor.side) {
        const Edge edge = geometry().edgeOf(m_cursor.cell, *m_cursor.side);
        QPolygonF line;
        for (int part = 0; part <= 8; ++part)
            line.append(projection.positionOf(edge.at(part / 8.0)));
        painter.drawPolyline(line);
    } else {
        painter.drawRoundedRect(
            QRectF(centre - QPointF(half, half) * 0.72, centre + QPointF(half, half) * 0.72), 2, 2);
    }
}

/// Something to aim at where there are no walls yet.
void EditMode::paintPosts(QPainter &painter, const Projection &projection, const Theme &theme) const
{
    constexpr double smallestCell = 12;
    if (projection.cell < smallestCell)
        return;
    const Geometry shape = geometry();
    const QSizeF size = QSizeF(1, 1) * std::min(projection.wall, 2.0);
    forCellsIn(shape, projection.cellsIn(painter.viewport()), [&](Cell cell) {
        const DirectionSet inward = shape.grid().inward(shape.grid().pointOf(cell));
        for (const Direction side : m_model.maze().exits(cell) & inward)
            painter.fillRect(QRectF(projection.positionOf(shape.edgeOf(cell, side).from)
                                        - QPointF(size.width(), size.height()) / 2,
                                    size),
                             theme.wall);
    });
}

EditMode::Target EditMode::targetAt(QPointF place) const
{
    const std::optional<Cell> cell = geometry().cellAt(place);
    if (m_tool != Tool::Wall || !cell)
        return {cell.value_or(-1), std::nullopt};
    return {*cell, nearestWall(geometry(), place).side};
}

bool EditMode::wouldAdd(const Target &target) const
{
    const Maze &maze = m_model.maze();
    const Cell cell = target.cell;
    switch (m_tool) {
    case Tool::Wall:
        return target.side && maze.exits(cell).contains(*target.side);
    case Tool::Solid:
        return !maze.isSolid(cell);
    case Tool::Terrain:
        return maze.cost(cell) != m_cost;
    case Tool::Start:
        return true;
    case Tool::Goal:
        return !maze.isGoal(cell);
    }
    return false;
}

bool EditMode::apply(MazeEdit &edit, const Target &target) const
{
    const Cell cell = target.cell;
    switch (m_tool) {
    case Tool::Wall:
        return target.side && edit.setWall(cell, *target.side, m_adds);
    case Tool::Solid:
        return edit.setSolid(cell, m_adds);
    case Tool::Terrain:
        return edit.setCost(cell, m_adds ? m_cost : 1);
    case Tool::Start:
        return edit.setStart(cell);
    case Tool::Goal:
        return edit.setGoal(cell, m_adds);
    }
    return false;
}

void EditMode::applyOnce(const Target &target)
{
    if (!isInside(target))
        return;
    m_adds = wouldAdd(target);
    m_model.document().edit([&](MazeEdit &edit) { return apply(edit, target); });
    finish();
}
