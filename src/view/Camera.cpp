#include "view/Camera.h"

namespace {

constexpr double largestCell = 140;
constexpr double fitMargin = 6;

} // namespace

Projection Camera::deviceProjection() const
{
    Projection projection =
        Projection::snapped(m_zoom.value_or(fittedZoom()) * m_pixelRatio, m_wallShare);
    const QPointF centre = m_zoom ? m_centre : QPointF(m_cells.width(), m_cells.height()) / 2;
    const QPointF aside = m_zoom ? QPointF() : QPointF(m_nameRoom, m_nameRoom) / 2;
    projection.origin = ((middle() + aside) * m_pixelRatio - centre * projection.cell
                         - QPointF(projection.wall, projection.wall) / 2)
                            .toPoint();
    return projection;
}

void Camera::setMazeSize(QSize cells)
{
    m_cells = cells;
    fit();
}

void Camera::setViewport(QSize size, double pixelRatio)
{
    if (size == m_viewport && pixelRatio == m_pixelRatio)
        return;
    m_viewport = size;
    m_pixelRatio = pixelRatio;
    if (m_zoom && *m_zoom <= fittedZoom())
        m_zoom.reset();
    emit changed();
}

void Camera::setWallShare(double share)
{
    m_wallShare = share;
    emit changed();
}

void Camera::setNameRoom(double pixels)
{
    if (std::exchange(m_nameRoom, pixels) != pixels)
        emit changed();
}

void Camera::fit()
{
    m_zoom.reset();
    m_centre = QPointF(m_cells.width(), m_cells.height()) / 2;
    emit changed();
}

void Camera::zoomBy(double factor, QPointF anchor)
{
    const double zoom = std::min(m_zoom.value_or(fittedZoom()) * factor, largestCell);
    if (zoom <= fittedZoom() * 1.001)
        return fit();
    const QPointF centre = m_zoom ? m_centre : QPointF(m_cells.width(), m_cells.height()) / 2;
    const QPointF place = centre + (anchor - middle()) / cellSize();
    m_zoom = zoom;
    moveTo(place - (anchor - middle()) / cellSize());
}

void Camera::panBy(QPointF pixels)
{
    if (m_zoom)
        moveTo(m_centre - pixels / cellSize());
}

void Camera::centreOn(QPointF place)
{
    if (m_zoom)
        moveTo(place);
}

void Camera::follow(QPointF place)
{
    if (!m_zoom)
        return;
    // No further than shows the maze's edge with a cell to spare.
    const QPointF half = middle() / cellSize();
    const auto along = [](double centre, double target, double reach, double extent) {
        const double inset = std::min(reach - 1, extent / 2);
        return std::clamp(std::clamp(centre, target - reach / 3, target + reach / 3), inset,
                          extent - inset);
    };
    moveTo({along(m_centre.x(), place.x(), half.x(), m_cells.width()),
            along(m_centre.y(), place.y(), half.y(), m_cells.height())});
}

void Camera::approach(QPointF place)
{
    constexpr double smallestWalkable = 9;
    constexpr double comfortable = 24;
    if (cellSize() >= smallestWalkable)
        return;
    m_zoom = comfortable;
    m_centre = place;
    follow(place);
}

double Camera::fittedZoom() const
{
    const QSizeF room =
        QSizeF(m_viewport)
            .shrunkBy({fitMargin + m_nameRoom, fitMargin + m_nameRoom, fitMargin, fitMargin})
            .expandedTo({1, 1});
    return std::min(Projection::fitting(m_cells, room, m_wallShare), largestCell);
}

double Camera::cellSize() const
{
    return projection().cell;
}

void Camera::moveTo(QPointF centre)
{
    m_centre = {std::clamp<double>(centre.x(), 0, m_cells.width()),
                std::clamp<double>(centre.y(), 0, m_cells.height())};
    emit changed();
}
