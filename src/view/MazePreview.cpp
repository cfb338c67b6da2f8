#include "view/MazePreview.h"

#include "render/Markers.h"
#include "render/MazeRaster.h"
#include "view/Camera.h"

#include <QMouseEvent>
#include <QPainter>

void MazePreview::setMaze(const std::optional<Maze> &maze)
{
    m_maze = maze;
    update();
}

void MazePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (!m_maze)
        return painter.fillRect(rect(), m_theme.panel);
    Camera camera;
    camera.setViewport(size(), devicePixelRatio());
    camera.setMazeSize(Geometry(m_maze->grid()).frame());
    m_projection = camera.projection();

    const MazePicture picture{*m_maze};
    QImage image(size() * devicePixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    MazeRaster(m_theme).paint(image, picture, camera.deviceProjection(), devicePixelRatio());
    painter.drawImage(0, 0, image);
    if (m_showsEnds)
        paintMarkers(painter, picture, m_projection, rect(), 12, m_theme);
}

void MazePreview::mousePressEvent(QMouseEvent *event)
{
    if (!m_maze)
        return;
    if (const auto cell = Geometry(m_maze->grid()).cellAt(m_projection.placeAt(event->position())))
        emit clicked(m_maze->grid().pointOf(*cell), event->button());
}
