#include "view/TraceMode.h"

#include "core/Geometry.h"

bool TraceMode::press(QPointF place, Qt::MouseButton button, double reach)
{
    // Zoomed in, a drag that begins elsewhere pans.
    if (button != Qt::LeftButton || m_model.game().isPaused()
        || (!m_camera.isFitted() && !isOnPlayer(place, reach)))
        return false;
    m_pointer = place;
    const Cell before = m_model.game().player().cell();
    if (const std::optional<Cell> cell = Geometry(m_model.maze().grid()).cellAt(place))
        m_model.play([cell](Game &game) { game.traceTo(*cell); });
    if (m_model.game().player().cell() == before && !isOnPlayer(place, reach / 2))
        m_walking.click(place, 0);
    return true;
}

void TraceMode::drag(QPointF place)
{
    if (!m_pointer)
        return;
    // A quick pointer skips cells.
    const QLineF stroke(*std::exchange(m_pointer, place), place);
    const int pieces = std::clamp(int(4 * stroke.length()), 1, 400);
    const Geometry geometry(m_model.maze().grid());
    m_model.play([=](Game &game) {
        for (int piece = 1; piece <= pieces; ++piece) {
            if (const std::optional<Cell> cell =
                    geometry.cellAt(stroke.pointAt(double(piece) / pieces)))
                game.traceTo(*cell);
        }
    });
}

Qt::CursorShape TraceMode::hover(QPointF place, double reach)
{
    return isOnPlayer(place, reach) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

bool TraceMode::isOnPlayer(QPointF place, double reach) const
{
    return QLineF(place, Geometry(m_model.maze().grid()).centreOf(m_model.game().player().cell()))
               .length()
           <= 1.5 * reach;
}
