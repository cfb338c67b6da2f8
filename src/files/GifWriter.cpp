#include "files/GifWriter.h"

#include <QIODevice>

#include <gif_lib.h>
#include <span>

namespace {

constexpr uchar unchangedIndex = GifWriter::mostColours;

int writeGifBytes(GifFileType *file, const GifByteType *bytes, int count)
{
    return int(static_cast<QIODevice *>(file->UserData)
                   ->write(reinterpret_cast<const char *>(bytes), count));
}

std::span<const QRgb> rowOf(const QImage &image, int y)
{
    return {reinterpret_cast<const QRgb *>(image.constScanLine(y)), std::size_t(image.width())};
}

} // namespace

GifWriter::GifWriter(QIODevice &device, QSize size, QList<QRgb> colours)
    : m_file(EGifOpen(&device, writeGifBytes, nullptr))
    , m_colours(std::move(colours))
{
    if (!m_file)
        throw std::bad_alloc();
    std::array<GifColorType, 256> table{};
    std::transform(m_colours.cbegin(), m_colours.cend(), table.begin(), [](QRgb colour) {
        return GifColorType{uchar(qRed(colour)), uchar(qGreen(colour)), uchar(qBlue(colour))};
    });
    const ColorMapObject map{int(table.size()), 8, false, table.data()};
    EGifSetGifVersion(m_file, true);
    EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, &map);
    constexpr std::array<uchar, 3> forEver{1, 0, 0};
    EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(m_file, int(forEver.size()), forEver.data());
    EGifPutExtensionTrailer(m_file);
}

GifWriter::~GifWriter()
{
    EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage &frame, int hundredths)
{
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedIndex};
    std::array<GifByteType, 4> block{};
    EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE,
                     int(EGifGCBToExtension(&control, block.data())), block.data());

    const QRect area = changedIn(frame);
    EGifPutImageDesc(m_file, area.left(), area.top(), area.width(), area.height(), false, nullptr);
    std::vector<GifPixelType> line(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto now = rowOf(frame, y).subspan(area.left());
        const auto before = m_previous.isNull() ? std::span<const QRgb>()
                                                : rowOf(m_previous, y).subspan(area.left());
        for (std::size_t x = 0; x < line.size(); ++x)
            line[x] = !before.empty() && before[x] == now[x] ? unchangedIndex : indexOf(now[x]);
        EGifPutLine(m_file, line.data(), area.width());
    }
    m_previous = frame;
}

/// At least one pixel.
QRect GifWriter::changedIn(const QImage &frame) const
{
    if (m_previous.isNull())
        return frame.rect();
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const auto now = rowOf(frame, y);
        const auto before = rowOf(m_previous, y);
        if (std::equal(now.begin(), now.end(), before.begin()))
            continue;
        const int left =
            int(std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin());
        const int end =
            int(now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first);
        area |= QRect(left, y, end - left, 1);
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

uchar GifWriter::indexOf(QRgb pixel)
{
    if (const auto known = m_nearest.constFind(pixel); known != m_nearest.cend())
        return *known;
    const auto distance = [pixel](QRgb colour) {
        const int red = qRed(colour) - qRed(pixel);
        const int green = qGreen(colour) - qGreen(pixel);
        const int blue = qBlue(colour) - qBlue(pixel);
        return red * red + 2 * green * green + blue * blue;
    };
    const auto nearest =
        std::min_element(m_colours.cbegin(), m_colours.cend(),
                         [&](QRgb a, QRgb b) { return distance(a) < distance(b); });
    return m_nearest[pixel] = uchar(nearest - m_colours.cbegin());
}
