#pragma once

#include "core/Progress.h"

#include <QImage>

#include <vector>

/// Which pixels of a picture are wall, and where it has green and red marks.
class WallBitmap
{
public:
    enum class Walls { Dark, Light };

    /// Throws Error for a picture that is blank, or has too many shades to be a drawing.
    WallBitmap(const QImage &image, Walls walls, const Progress &progress);

    QSize size() const { return m_size; }
    /// Nothing outside the picture is wall.
    bool isWall(int x, int y) const
    {
        return x >= 0 && y >= 0 && x < m_size.width() && y < m_size.height() && row(y)[x] != 0;
    }
    /// One for wall, zero for floor.
    const std::uint8_t *row(int y) const
    {
        return m_pixels.data() + std::size_t(y) * m_size.width();
    }
    qint64 count(const QRect &area) const;

    /// The smallest rectangle that holds all rows and columns of `within` that have at least this
    /// share of the fullest one's wall pixels, and more than none.
    QRect bounds(const QRect &within, double share) const;

    /// The patches of each colour, as far as there are few.
    const QList<QRect> &green() const { return m_green; }
    const QList<QRect> &red() const { return m_red; }

private:
    void threshold(const std::array<qint64, 256> &histogram);

    QSize m_size;
    std::vector<std::uint8_t> m_pixels;
    QList<QRect> m_green;
    QList<QRect> m_red;
};
