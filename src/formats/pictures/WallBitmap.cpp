#include "formats/pictures/WallBitmap.h"

#include "core/Error.h"

#include <numeric>
#include <span>

namespace {

/// Calls `visit(y, pixels)` for every `stride`th row, without a 32-bit copy of the whole picture.
template<typename Visit>
void forRows(const QImage &image, int stride, Visit visit)
{
    const int band = stride == 1 ? 64 : 1;
    for (int top = 0; top < image.height(); top += band * stride) {
        const QImage strip = image.copy(0, top, image.width(), std::min(band, image.height() - top))
                                 .convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull())
            throw std::bad_alloc();
        for (int y = 0; y < strip.height(); ++y)
            visit(top + y,
                  std::span(reinterpret_cast<const QRgb *>(strip.constScanLine(y)), strip.width()));
    }
}

/// Colour is a mark or a drawn solution, unless there is hardly any other ink. Then the walls are
/// of the commonest colour.
std::optional<Shade> colouredWalls(const QImage &image, int paper)
{
    constexpr QRgb coarse = 0xE0E0E0;
    QHash<QRgb, std::pair<qint64, QRgb>> colours;
    qint64 coloured = 0;
    qint64 plainInk = 0;
    forRows(image, 1 + image.height() / 150, [&](int, std::span<const QRgb> pixels) {
        for (const QRgb pixel : pixels) {
            const Shade shade(pixel, paper);
            if (shade.isColoured()) {
                ++coloured;
                auto &[count, example] = colours[pixel & coarse];
                ++count;
                example = pixel;
            } else {
                plainInk += int(std::abs(shade.grey() - paper) > 60);
            }
        }
    });
    if (plainInk * 8 >= coloured)
        return std::nullopt;
    return Shade(std::max_element(colours.cbegin(), colours.cend())->second, paper);
}

/// Past a few patches a colour is no mark, and all the rest goes into the last.
void addToPatches(QList<QRect> &patches, QPoint pixel)
{
    constexpr qsizetype most = 12;
    const auto near = std::find_if(patches.begin(), patches.end(), [&](const QRect &patch) {
        return patch.adjusted(-4, -4, 4, 4).contains(pixel);
    });
    if (near == patches.end() && patches.size() < most)
        patches.append({pixel, pixel});
    else
        (near == patches.end() ? patches.last() : *near) |= QRect(pixel, pixel);
}

std::pair<int, int> extentOf(const std::vector<int> &counts, double share)
{
    const double least = std::max(1.0, share * *std::max_element(counts.begin(), counts.end()));
    const auto isEnough = [least](int count) { return count >= least; };
    return {int(std::find_if(counts.begin(), counts.end(), isEnough) - counts.begin()),
            int(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), isEnough)) - 1};
}

} // namespace

WallBitmap::WallBitmap(const QImage &image, Walls walls, const Progress &progress)
    : m_image(image)
    , m_size(image.size())
    , m_pixels(std::size_t(image.width()) * image.height())
{
    const int paper = walls == Walls::Dark ? 255 : 0;
    const std::optional<Shade> wallColour = colouredWalls(image, paper);
    const int wallContrast = wallColour ? wallColour->distanceTo(Shade(0, paper)) : 0;

    // Drawings have few colours, so each is judged once.
    struct Judged
    {
        QRgb pixel = 0;
        std::uint8_t strength = 0;
        std::optional<MarkKind> hue = {};
    };
    std::vector<Judged> known(1024);
    const auto judge = [&](QRgb pixel) {
        const Shade shade(pixel, paper);
        const int strength =
            wallColour ? std::max(0, 255 - 255 * shade.distanceTo(*wallColour) / wallContrast)
            : shade.isColoured() ? 0
                                 : std::abs(shade.grey() - paper);
        const bool isMark =
            shade.chroma() > 90 && (!wallColour || hueOf(shade) != hueOf(*wallColour));
        return Judged{pixel, std::uint8_t(strength),
                      isMark ? std::optional(hueOf(shade)) : std::nullopt};
    };

    std::array<qint64, 256> histogram{};
    forRows(image, 1, [&](int y, std::span<const QRgb> pixels) {
        progress.report(y, m_size.height());
        std::uint8_t *out = m_pixels.data() + std::size_t(y) * m_size.width();
        for (int x = 0; x < std::ssize(pixels); ++x) {
            Judged &judged = known[pixels[x] * 0x9E3779B1U >> 22];
            if (judged.pixel != pixels[x]) [[unlikely]]
                judged = judge(pixels[x]);
            ++histogram[out[x] = judged.strength];
            if (judged.hue) [[unlikely]]
                addToPatches(m_patches[int(*judged.hue)], {x, y});
        }
    });
    threshold(histogram);
}

// Otsu's method: the cut that leaves the two sides most unlike. A fixed one loses pale walls.
void WallBitmap::threshold(const std::array<qint64, 256> &histogram)
{
    const auto total = double(m_pixels.size());
    double sum = 0;
    double squares = 0;
    for (int level = 0; level < 256; ++level) {
        sum += double(histogram[level]) * level;
        squares += double(histogram[level]) * level * level;
    }
    double below = 0;
    double sumBelow = 0;
    double best = 0;
    double contrast = 0;
    int cut = 0;
    for (int level = 0; level < 255; ++level) {
        below += double(histogram[level]);
        sumBelow += double(histogram[level]) * level;
        const double gap =
            below > 0 && below < total ? (sum - sumBelow) / (total - below) - sumBelow / below : 0;
        if (const double between = below * (total - below) * gap * gap / total; between > best) {
            best = between;
            contrast = gap;
            cut = level;
        }
    }
    if (contrast < 24)
        throw Error(Text::tr("The picture has no walls."));
    if (best < 0.77 * (squares - sum * sum / total))
        throw Error(Text::tr(
            "The picture has too many shades, as a photo has. Only drawn mazes can be read."));

    // Shrinking a picture leaves the tips of thin walls paler still. Where the floor is of one
    // clean shade, whatever stands out from it is wall.
    constexpr int clearance = 12;
    const auto floor = std::max_element(histogram.begin(), histogram.begin() + cut + 1);
    const int floorLevel = int(floor - histogram.begin());
    if (contrast < 128 && floorLevel + clearance < cut
        && std::accumulate(floor + 2, floor + clearance, qint64(0)) * 200 <= *floor)
        cut = floorLevel + clearance;

    // Where the walls are black, much of one flat grey is a solution that was drawn in.
    const auto grey =
        std::max_element(histogram.begin() + std::min(cut + 1, 200), histogram.begin() + 201);
    const qint64 black = std::accumulate(histogram.begin() + 235, histogram.end(), qint64(0));
    if (black > *grey && *grey * 8 > black)
        cut = std::max(cut, int(grey - histogram.begin()) + 20);

    for (std::uint8_t &pixel : m_pixels)
        pixel = std::uint8_t(pixel > cut);
}

qint64 WallBitmap::count(const QRect &area) const
{
    const QRect inside = area & QRect({}, m_size);
    qint64 total = 0;
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        total += std::accumulate(row(y) + inside.left(), row(y) + inside.right() + 1, 0);
    return total;
}

QRect WallBitmap::bounds(const QRect &within, double share) const
{
    std::vector<int> inRow(within.height());
    std::vector<int> inColumn(within.width());
    for (int y = 0; y < within.height(); ++y) {
        const std::span pixels(row(within.top() + y) + within.left(), within.width());
        std::transform(pixels.begin(), pixels.end(), inColumn.begin(), inColumn.begin(),
                       std::plus<>());
        inRow[y] = std::accumulate(pixels.begin(), pixels.end(), 0);
    }
    const auto [left, right] = extentOf(inColumn, share);
    const auto [top, bottom] = extentOf(inRow, share);
    return QRect(QPoint(left, top), QPoint(right, bottom)).translated(within.topLeft());
}
