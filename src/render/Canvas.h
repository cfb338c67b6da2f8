#pragma once

#include <QImage>

/// Direct writes to an opaque 32-bit image. A call to QPainter costs about as much as a hundred
/// pixels, and a frame makes some hundred thousand small marks.
class Canvas
{
public:
    explicit Canvas(QImage &image)
        : m_pixels(reinterpret_cast<QRgb *>(image.bits()))
        , m_stride(image.bytesPerLine() / 4)
        , m_rect(image.rect())
    {
    }

    const QRect &rect() const { return m_rect; }
    QRgb *row(int y) const { return m_pixels + y * m_stride; }

    void fill(int left, int top, int width, int height, QRgb colour) const
    {
        const int right = std::min(left + width, m_rect.width());
        const int bottom = std::min(top + height, m_rect.height());
        for (int y = std::max(top, 0); y < bottom; ++y) {
            for (int x = std::max(left, 0); x < right; ++x)
                row(y)[x] = colour;
        }
    }
    void fill(const QRect &area, QRgb colour) const
    {
        fill(area.left(), area.top(), area.width(), area.height(), colour);
    }

    /// Draws a sprite with premultiplied alpha.
    void blend(QPoint corner, const QImage &sprite) const
    {
        const QRect area = QRect(corner, sprite.size()) & m_rect;
        const auto *source = reinterpret_cast<const QRgb *>(sprite.constBits());
        const int width = sprite.width();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const QRgb *from =
                source + std::ptrdiff_t(y - corner.y()) * width + (area.left() - corner.x());
            QRgb *to = row(y) + area.left();
            for (int x = 0; x < area.width(); ++x) {
                // Red and blue are scaled in one multiplication, green in another.
                const QRgb keep = 256 - (from[x] >> 24);
                to[x] = 0xFF000000U
                        | (from[x]
                           + (((to[x] & 0xFF00FFU) * keep >> 8 & 0xFF00FFU)
                              | ((to[x] & 0xFF00U) * keep >> 8 & 0xFF00U)));
            }
        }
    }

private:
    QRgb *m_pixels;
    std::ptrdiff_t m_stride;
    QRect m_rect;
};
