#include "view/EditMode.h"

#include "core/Text.h"
#include "render/Theme.h"

#include <QPainter>

namespace {

/// How far a place is from the nearest line of walls, and from the nearest that crosses it.
std::pair<double, double> distancesToLines(QPointF place)
{
    return std::minmax(
        {std::abs(place.x() - std::round(place.x())), std::abs(place.y() - std::round(place.y()))});
}

constexpr double wallReach = 0.22;
/// Nearer to a post than this all four walls are close, so none is taken.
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
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        const Tool chosen = std::exchange(m_tool, Tool::Wall);
        applyOnce({m_cursor.cell, direction});
        m_tool = chosen;
        return true;
    }
    const Grid &grid = m_model.maze().grid();
    const QPoint next = m_cursor.cell + stepOf(*direction);
    m_cursor = {
        {std::clamp(next.x(), 0, grid.width() - 1), std::clamp(next.y(), 0, grid.height() - 1)},
        std::nullopt};
    m_camera.follow(m_cursor.cell);
    return true;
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
        && distancesToLines(place).second <= postReach)
        m_undecided = m_cursor;
    else
        m_model.document().edit([this](MazeEdit &edit) { return apply(edit, m_cursor); });
    m_draggedGoal.reset();
    if (m_tool == Tool::Goal && button == Qt::LeftButton
        && m_model.maze().isGoal(m_model.maze().grid().cellAt(m_cursor.cell)))
        m_draggedGoal = m_model.maze().grid().cellAt(m_cursor.cell);
    return true;
}

void EditMode::drag(QPointF place)
{
    m_cursor = targetAt(place);
    const QPointF from = std::exchange(m_lastPlace, place);
    const QPointF path = place - from;
    m_model.document().edit([&](MazeEdit &edit) {
        if (m_tool == Tool::Goal) {
            const Cell cell = m_model.maze().grid().cellAt(m_cursor.cell);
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
            const auto [toWall, toPost] = distancesToLines(at);
            if ((m_tool == Tool::Wall && (toWall >= wallReach || toPost <= postReach))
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
    const QPointF centre = projection.centreOf(m_cursor.cell);
    const double half = std::max(projection.cell, 6.0) / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.frontier, projection.wall + 2, Qt::SolidLine, Qt::RoundCap));
    if (m_cursor.side) {
        const QPointF ahead = QPointF(stepOf(*m_cursor.side)) * half;
        painter.drawLine(centre + ahead - ahead.transposed(), centre + ahead + ahead.transposed());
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
    const QRect posts =
        projection.cellsIn(painter.viewport()) & m_model.maze().grid().rect().adjusted(1, 1, 0, 0);
    const double size = std::min(projection.wall, 2.0);
    const QPointF inset = QPointF(1, 1) * (projection.wall - size) / 2;
    for (int y = posts.top(); y <= posts.bottom(); ++y) {
        for (int x = posts.left(); x <= posts.right(); ++x)
            painter.fillRect(QRectF(projection.cornerOf(QPoint(x, y)) + inset, QSizeF(size, size)),
                             theme.wall);
    }
}

EditMode::Target EditMode::targetAt(QPointF place) const
{
    const QPoint cell = cellOfPlace(place);
    if (m_tool != Tool::Wall)
        return {cell, std::nullopt};
    const QPointF offset = place - cell - QPointF(0.5, 0.5);
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return {cell, offset.x() > 0 ? Direction::East : Direction::West};
    return {cell, offset.y() > 0 ? Direction::South : Direction::North};
}

bool EditMode::wouldAdd(const Target &target) const
{
    const Maze &maze = m_model.maze();
    const Cell cell = maze.grid().cellAt(target.cell);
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
    const Cell cell = m_model.maze().grid().cellAt(target.cell);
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
