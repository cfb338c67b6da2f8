#include "view/WalkMode.h"

#include "core/Text.h"
#include "render/Projection.h"

#include <QLineF>

bool WalkMode::key(const QKeyEvent &event)
{
    const std::optional<Direction> direction = m_keys.directionOf(event);
    if (!direction)
        return false;
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat())
            m_steering.release(*direction);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_steering.releaseAll();
        m_model.play([way = *direction](Game &game) { game.run(way); });
    } else {
        m_steering.press(*direction, event.isAutoRepeat() ? Steering::Press::AutoRepeat
                                                          : Steering::Press::Fresh);
    }
    return true;
}

bool WalkMode::press(QPointF place, Qt::MouseButton button, double reach)
{
    m_dragged = button == Qt::LeftButton ? endAt(place, reach) : std::nullopt;
    m_dragsStart = m_dragged == m_model.maze().start();
    m_hasDragged = false;
    if (m_dragged)
        m_grip = m_model.maze().grid().pointOf(*m_dragged) + QPointF(0.5, 0.5) - place;
    return m_dragged.has_value();
}

void WalkMode::drag(QPointF place)
{
    const Grid grid = m_model.maze().grid();
    const QPoint point = cellOfPlace(place + m_grip);
    const Cell cell = grid.cellAt(std::clamp(point.x(), 0, grid.width() - 1),
                                  std::clamp(point.y(), 0, grid.height() - 1));
    if (m_dragged && m_model.document().edit([&](MazeEdit &edit) {
            return m_dragsStart ? edit.setStart(cell) : edit.moveGoal(*m_dragged, cell);
        })) {
        m_dragged = cell;
        m_hasDragged = true;
    }
}

void WalkMode::click(QPointF place)
{
    const Grid &grid = m_model.maze().grid();
    if (grid.contains(cellOfPlace(place)))
        m_model.play([cell = grid.cellAt(cellOfPlace(place))](Game &game) { game.walkTo(cell); });
}

void WalkMode::finish()
{
    m_steering.releaseAll();
    const std::optional<Cell> dragged = std::exchange(m_dragged, std::nullopt);
    if (dragged && m_hasDragged)
        m_model.document().endStroke(m_dragsStart ? Text::tr("Move Start") : Text::tr("Move Goal"));
    else if (dragged)
        m_model.play([cell = *dragged](Game &game) { game.walkTo(cell); });
}

Qt::CursorShape WalkMode::hover(QPointF place, double reach)
{
    return endAt(place, reach) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

std::optional<Cell> WalkMode::endAt(QPointF place, double reach) const
{
    const Maze &maze = m_model.maze();
    if (m_model.race().isBuilding()
        || (m_model.game().hasBegun() && !m_model.game().player().hasFinished()))
        return std::nullopt;
    const auto isUnder = [&](Cell cell) {
        return QLineF(place, maze.grid().pointOf(cell) + QPointF(0.5, 0.5)).length() <= reach;
    };
    if (isUnder(maze.start()))
        return maze.start();
    const auto goal = std::find_if(maze.goals().begin(), maze.goals().end(), isUnder);
    return goal != maze.goals().end() ? std::optional(*goal) : std::nullopt;
}
