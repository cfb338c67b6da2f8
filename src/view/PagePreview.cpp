#include "view/PagePreview.h"

#include <QPainter>

QImage PagePreview::imageOf(QSizeF size, QSize room, const std::function<void(QPainter &)> &paint)
{
    QImage image(size.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(image.width() / size.width(), image.height() / size.height());
    paint(painter);
    return image;
}

void PagePreview::setImage(QImage image)
{
    m_image = std::move(image);
    update();
}

void PagePreview::paintEvent(QPaintEvent * /*event*/)
{
    if (m_image.isNull())
        return;
    QImage fitted = m_image.scaled((size() - QSize(4, 4)) * devicePixelRatio(), Qt::KeepAspectRatio,
                                   Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    QRect page({}, fitted.deviceIndependentSize().toSize());
    page.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(page.adjusted(-1, -1, 1, 1), palette().placeholderText());
    painter.drawImage(page.topLeft(), fitted);
}
