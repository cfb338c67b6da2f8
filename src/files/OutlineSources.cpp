#include "files/OutlineSources.h"

#include "core/Error.h"
#include "files/Surfaces.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>

#include <span>

namespace {

constexpr int largestSide = 2000;

Outline outlineOfImage(const QImage &image)
{
    const QImage colours = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb *>(colours.constBits()),
                           std::size_t(colours.sizeInBytes() / 4));
    const auto isOpaque = [](QRgb pixel) { return qAlpha(pixel) >= 128; };
    // A few clear pixels are only the rounded corners of a picture with a pale ground.
    const bool hasClearGround =
        std::count_if(pixels.begin(), pixels.end(), isOpaque) * 20 < std::ssize(pixels) * 19;
    QBitArray inside(std::ssize(pixels));
    for (qsizetype index = 0; const QRgb pixel : pixels)
        inside.setBit(index++, isOpaque(pixel) && (hasClearGround || qGray(pixel) < 160));
    return {colours.size(), inside};
}

} // namespace

Outline outlineOfText(const QString &text)
{
    constexpr int longest = 200;
    const QString lines = text.trimmed();
    if (lines.isEmpty() || lines.size() > longest)
        throw Error(Text::tr("The text of an outline needs 1 to %1 characters.").arg(longest));
    requireFonts();
    QFont font;
    font.setWeight(QFont::Black);
    font.setPixelSize(240);
    const QSize size = QFontMetrics(font).size(0, lines).grownBy({60, 60, 60, 60});
    const double scale = std::min(1.0, 2.0 * largestSide / std::max(size.width(), size.height()));
    QImage image(size * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(QRect({}, size), Qt::AlignCenter, lines);
    painter.end();
    Outline outline = outlineOfImage(image);
    outline.setText(lines);
    return outline;
}

Outline outlineOfPicture(const QString &path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide)
        reader.setScaledSize(
            size.scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(Text::tr("Cannot open %1. %2")
                        .arg(QDir::toNativeSeparators(path), reader.errorString()));
    return outlineOfImage(image);
}
