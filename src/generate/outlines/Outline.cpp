#include "generate/outlines/Outline.h"

#include "core/Error.h"
#include "core/Geometry.h"

namespace {

/// Whether a region has room for choices, or is only a few cells or lines of them.
bool isRoomy(const Region &region)
{
    constexpr Cell fewestCells = 12;
    qint64 joined = 0;
    for (Cell cell = 0; cell < region.grid().cellCount(); ++cell)
        joined += region.sidesWithin(cell).count();
    // A line of cells has two neighbours to each, and even triangles have up to three.
    return region.cellCount() >= fewestCells && 10 * joined >= 22 * qint64(region.cellCount());
}

} // namespace

Outline::Outline(QSize size, const QBitArray &pixels, const char *id)
    : m_id(id)
{
    const auto isInside = [&](int x, int y) {
        return pixels.testBit(qsizetype(y) * size.width() + x);
    };
    QPoint least(size.width(), size.height());
    QPoint most(-1, -1);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (isInside(x, y)) {
                least = {std::min(least.x(), x), std::min(least.y(), y)};
                most = {std::max(most.x(), x), y};
            }
        }
    }
    if (most.x() < 0)
        throw Error(Text::tr("The outline is blank: nothing in it is dark or opaque."));
    m_size = QRect(least, most).size();
    m_pixels.resize(qsizetype(m_size.width()) * m_size.height());
    for (qsizetype y = 0, index = 0; y < m_size.height(); ++y) {
        for (qsizetype x = 0; x < m_size.width(); ++x, ++index) {
            if (!isInside(least.x() + int(x), least.y() + int(y)))
                continue;
            m_pixels.setBit(index);
            const qint64 across = 2 * x + 1 - m_size.width();
            const qint64 down = 2 * y + 1 - m_size.height();
            while (qint64(m_diameter) * m_diameter < across * across + down * down)
                ++m_diameter;
        }
    }
}

bool Outline::covers(qint64 x, qint64 y) const
{
    return x >= 0 && y >= 0 && x < m_size.width() && y < m_size.height()
           && m_pixels.testBit(y * m_size.width() + x);
}

Region Outline::regionIn(const Grid &grid) const
{
    const Geometry geometry(grid);
    const QSize frame = geometry.wholeFrame();
    const QSize needed = geometry.isRound() ? QSize(m_diameter, m_diameter) : m_size;
    const bool isTooWide =
        qint64(needed.width()) * frame.height() > qint64(needed.height()) * frame.width();
    const qint64 pixels = isTooWide ? needed.width() : needed.height();
    const qint64 units = isTooWide ? frame.width() : frame.height();
    const auto pixelOf = [&](qint64 place, int frameExtent, int ownExtent) {
        const qint64 scaled = (2 * place - frameExtent) * pixels + ownExtent * units;
        return scaled < 0 ? -1 : scaled / (2 * units);
    };
    QBitArray inside(grid.cellCount());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const QPoint place = geometry.wholeCentreOf(cell);
        inside.setBit(cell, covers(pixelOf(place.x(), frame.width(), m_size.width()),
                                   pixelOf(place.y(), frame.height(), m_size.height())));
    }
    const Region parts(grid, inside);
    if (!isRoomy(parts))
        throw Error(Text::tr("The outline is too fine for a maze of this size. Make the maze "
                             "larger, or the outline bolder."));
    return parts.joined();
}
