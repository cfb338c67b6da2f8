#include "formats/pictures/WallShade.h"

#include "core/Grid.h"

namespace {

/// The pixels at one distance from the edge of a picture.
struct Ring
{
    std::array<double, 4> darkShares{}; ///< of each side
    int breaks = 0;                     ///< how often dark turns to light

    Ring(const QImage &image, int inset)
    {
        const auto isDark = [&](QPoint at) {
            return qGray(image.pixel(at)) < 128 && image.pixelColor(at).alpha() > 127;
        };
        const QRect ring = image.rect().adjusted(inset, inset, -inset, -inset);
        QPoint at = ring.bottomLeft();
        for (const Direction along : allDirections) {
            int length = 0;
            int dark = 0;
            for (; ring.contains(at + stepOf(along)); at += stepOf(along), ++length) {
                dark += int(isDark(at));
                breaks += int(isDark(at) && !isDark(at + stepOf(along)));
            }
            darkShares[indexOf(along)] = double(dark) / length;
        }
    }

    /// How many sides are largely of one shade.
    qsizetype sidesThatAre(bool dark) const
    {
        return std::count_if(darkShares.begin(), darkShares.end(),
                             [dark](double share) { return (dark ? share : 1 - share) > 0.4; });
    }
};

} // namespace

WallBitmap::Walls likelierWalls(const QImage &image)
{
    const int deepest = std::min(std::min(image.width(), image.height()) / 4, 64);
    if (deepest < 2)
        return WallBitmap::Walls::Dark;

    // The band round the edge is a margin, or else the outer wall. Inner walls set off from that,
    // and so break the ring just inside it more often than doors would.
    const bool isBandDark = Ring(image, 0).sidesThatAre(true) == 4;
    int band = 0;
    while (band < deepest && Ring(image, band).sidesThatAre(!isBandDark) == 0)
        ++band;
    const Ring inside(image, band);
    // A white margin is the commonest of all, and the blurred face of a wall has breaks too.
    const bool hasInnerWalls =
        isBandDark || band == 1
            ? inside.breaks > 2
            : inside.breaks > 4 && inside.breaks == Ring(image, band + 1).breaks;
    const bool isWall = band > 0 && inside.sidesThatAre(!isBandDark) == 4 && hasInnerWalls;
    const bool isDarkMargin = isBandDark && !isWall && band > 1 && Ring(image, 1).breaks == 0;
    return isDarkMargin || (isWall && !isBandDark) ? WallBitmap::Walls::Light
                                                   : WallBitmap::Walls::Dark;
}
