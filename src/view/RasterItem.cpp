#include "view/RasterItem.h"

#include "render/Markers.h"
#include "render/steps/AnnotatedMaze.h"

#include <QPainter>

void RasterItem::invalidate()
{
    m_isStale = true;
    update();
}

void RasterItem::forgetTheme()
{

    m_image = {};
    update();
}

void RasterItem::paintMaze(QPainter &painter, const QRectF &area, const Projection &projection,
                           SceneContext::Layer layer)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QSize size(qCeil(area.width() * ratio), qCeil(area.height() * ratio));
    if (size.isEmpty())
        return;
    const bool hasMoved = m_image.size() != size || m_projection != projection;
    if (hasMoved || (m_isStale && !isWaiting())) {
        if (m_image.size() != size)
            m_image = QImage(size, QImage::Format_RGB32);

        m_image.setDevicePixelRatio(ratio);
        const MazePicture shown = picture();
        context().rasterFor(layer).paint(m_image, shown, projection, ratio);
        m_projection = projection;
        m_isStale = isWaiting();
    }
    painter.drawImage(area.topLeft(), m_image);
}

void MazeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                     QWidget * /*widget*/)
{
    const Camera &camera = context().camera();
    if (const MazePicture shown = picture(); isAnnotated(shown, camera.projection().cell)) {
        painter->fillRect(boundingRect(), context().theme().panel);
        return paintAnnotatedMaze(*painter, shown, camera.projection(), boundingRect(),
                                  camera.nameRoom(), context().theme());
    }
    paintMaze(*painter, boundingRect(), camera.deviceProjection(), SceneContext::Layer::Maze);
}

std::optional<Projection> MinimapItem::mapProjection() const
{
    const QSize cells = context().geometry().frame();
    const Projection view = context().camera().projection();
    const QRectF whole(view.origin, view.sizeOf(cells));
    if (context().camera().isFitted() || boundingRect().contains(whole))
        return std::nullopt;
    const double side = std::min({160.0, boundingRect().width() / 4, boundingRect().height() / 3});
    Projection map =
        Projection::snapped(Projection::fitting(cells, {side, side}, 0) * m_pixelRatio, 0)
            .scaled(1 / m_pixelRatio);
    constexpr double margin = 12;
    map.origin =
        QPointF(std::floor(boundingRect().right() - map.sizeOf(cells).width() - margin), margin);
    return map;
}

std::optional<QPointF> MinimapItem::placeAt(QPointF position) const
{
    const std::optional<Projection> map = mapProjection();
    if (!map
        || !QRectF(map->origin, map->sizeOf(context().geometry().frame()))
                .adjusted(-4, -4, 4, 4)
                .contains(position))
        return std::nullopt;
    return map->placeAt(position);
}

void MinimapItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                        QWidget * /*widget*/)
{
    m_pixelRatio = painter->device()->devicePixelRatio();
    const std::optional<Projection> map = mapProjection();
    if (!map)
        return;
    const Theme &theme = context().theme();
    const MazePicture shown = picture();
    const QRectF area(map->origin, map->sizeOf(shown.geometry().frame()));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme.dimText);
    painter->setBrush(theme.panel);
    painter->drawRoundedRect(area.adjusted(-5.5, -5.5, 5.5, 5.5), 5, 5);
    paintMaze(*painter, area, Projection::snapped(map->cell * m_pixelRatio + 1e-9, 0),
              SceneContext::Layer::Minimap);

    const Projection view = context().camera().projection();
    const QRectF inView = QRectF(map->cornerOf(view.placeAt({})),
                                 map->cornerOf(view.placeAt(boundingRect().bottomRight())))
                          & area;
    paintMarkers(*painter, shown, *map, area, 8, theme);
    if (shown.player)
        paintMarker(*painter, Marker::Player,
                    map->positionOf(shown.geometry().centreOf(*shown.player)), 8, theme);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(theme.frontier, 2));
    painter->drawRect(inView.adjusted(-2, -2, 2, 2));
}
