#include "view/WalkMode.h"

#include "core/Geometry.h"
#include "core/Text.h"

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
        m_grip = Geometry(m_model.maze().grid()).centreOf(*m_dragged) - place;
    return m_dragged.has_value();
}

void WalkMode::drag(QPointF place)
{
    if (!m_dragged)
        return;
    const Geometry geometry(m_model.maze().grid());
    const QPointF held = place + m_grip;
    const Cell cell = geometry
                          .cellAt({std::clamp(held.x(), 0.5, geometry.frame().width() - 0.5),
                                   std::clamp(held.y(), 0.5, geometry.frame().height() - 0.5)})
                          .value_or(*m_dragged);
    if (m_model.document().edit([&](MazeEdit &edit) {
            return m_dragsStart ? edit.setStart(cell) : edit.moveGoal(*m_dragged, cell);
        })) {
        m_dragged = cell;
        m_hasDragged = true;
    }
}

void WalkMode::click(QPointF place, int /*lane*/)
{
    if (m_model.game().isPaused())
        m_model.game().setPaused(false);
    else if (const std::optional<Cell> cell = Geometry(m_model.maze().grid()).cellAt(place))
        m_model.play([cell](Game &game) { game.walkTo(*cell); });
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
    if (m_model.race().isBuilding() || m_model.game().isPaused()
        || (m_model.game().hasBegun() && !m_model.game().player().hasFinished()))
        return std::nullopt;
    const auto isUnder = [&](Cell cell) {
        return QLineF(place, Geometry(maze.grid()).centreOf(cell)).length() <= reach;
    };
    if (isUnder(maze.start()))
        return maze.start();
    const auto goal = std::find_if(maze.goals().begin(), maze.goals().end(), isUnder);
    return goal != maze.goals().end() ? std::optional(*goal) : std::nullopt;
}
