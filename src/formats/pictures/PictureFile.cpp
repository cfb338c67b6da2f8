#include "formats/pictures/PictureFile.h"

#include "core/Error.h"
#include "core/Limits.h"

#include <QGuiApplication>
#include <QImageReader>
#include <QtEndian>

namespace {

constexpr qint64 mostPixels = 200'000'000;
/// No format packs more; PNG comes closest, with 8 pixels a byte deflated 1,032 to 1.
constexpr qint64 mostPixelsPerByte = 10'000;

/// The decoders of these formats fill in what is missing, and do not say so.
bool isCutOff(const QByteArray &format, const QByteArray &bytes)
{
    if (format == "jpeg")
        return bytes.indexOf("\xFF\xD9", bytes.indexOf("\xFF\xDA")) < 0;
    if (format == "gif")
        return !bytes.contains(QByteArrayView("\0;", 2));
    return format == "bmp" && qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
}

/// Enlarges a drawing by a whole factor, so that hairlines cover whole pixels.
void prepareSvg(QImageReader &reader)
{
    constexpr int wantedSide = 2400;
    constexpr int longestSide = 12'000;
    const QSize size = reader.size();
    const int side = std::max({size.width(), size.height(), 1});
    reader.setScaledSize(side > longestSide
                             ? size.scaled(longestSide, longestSide, Qt::KeepAspectRatio)
                             : size * std::max(1, wantedSide / side));
}

} // namespace

std::optional<QImage> loadPicture(QIODevice &device)
{
    QImageReader reader(&device);
    const QByteArray format = reader.format();
    // A text may begin with "BM" too.
    if (!QByteArrayList{"png", "gif", "jpeg", "bmp", "pbm", "pgm", "ppm", "svg"}.contains(format)
        || (format == "bmp" && !device.peek(30).contains('\0')))
        return std::nullopt;
    const bool isDrawing = format == "svg";
    if (isDrawing && !qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        throw Error(
            Text::tr("An SVG drawing can be read only from a file whose name ends in .svg."));
    if (isDrawing)
        prepareSvg(reader);

    // The reader has a limit of its own, but it is lower than a maze's and its message is vague.
    const QSize size = isDrawing ? reader.scaledSize() : reader.size();
    const qint64 pixels = qint64(size.width()) * size.height();
    if (pixels > mostPixels)
        throw Error(Text::tr("The picture has %1 pixels, and at most %2 can be read.")
                        .arg(Text::size(size), Text::number(mostPixels)));
    const QString damaged = Text::tr("The picture is damaged or cut off.");
    if (!isDrawing && pixels > mostPixelsPerByte * device.size())
        throw Error(damaged);
    requireMemory(pixels * (reader.imageFormat() == QImage::Format_Mono ? 2 : 6));
    QImageReader::setAllocationLimit(int(mostPixels * 8 >> 20));
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull() || (device.seek(0) && isCutOff(format, device.readAll())))
        throw Error(damaged);
    return image;
}
