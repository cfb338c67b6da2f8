#pragma once

#include "core/Progress.h"
#include "formats/pictures/Colours.h"

#include <QImage>

#include <vector>

/// Which pixels of a picture are wall, and where it has patches of colour.
class WallBitmap
{
public:
    enum class Walls { Dark, Light };

    /// Throws Error for a picture that is blank, or has too many shades to be a drawing.
    WallBitmap(const QImage &image, Walls walls, const Progress &progress);

    const QImage &image() const { return m_image; }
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

    bool hasColours() const
    {
        return !std::all_of(m_patches.begin(), m_patches.end(),
                            std::mem_fn(&QList<QRect>::isEmpty));
    }
    /// The patches of each colour, as far as there are few.
    const QList<QRect> &patchesOf(MarkKind hue) const { return m_patches[int(hue)]; }

private:
    void threshold(const std::array<qint64, 256> &histogram);

    QImage m_image;
    QSize m_size;
    std::vector<std::uint8_t> m_pixels;
    std::array<QList<QRect>, markKindCount> m_patches;
};
