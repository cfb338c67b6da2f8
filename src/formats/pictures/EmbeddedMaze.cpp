#include "formats/pictures/EmbeddedMaze.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <array>

namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
/// By its capitals the chunk is optional, private, and to be dropped by whatever edits the picture.
constexpr QByteArrayView mazeChunkType = "maZE";
constexpr QByteArrayView trailerOpening = "<!-- Mazerace maze ";
constexpr QByteArrayView trailerClosing = " -->\n";

quint32 crc32Of(const QByteArray &bytes)
{
    std::array<quint32, 256> table{};
    for (quint32 byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1U) * 0xEDB88320U;
    }
    quint32 crc = ~0U;
    for (const char byte : bytes)
        crc = crc >> 8 ^ table[(crc ^ uchar(byte)) & 0xFFU];
    return ~crc;
}

void writePngChunk(QDataStream &out, QByteArrayView type, const QByteArray &data)
{
    const QByteArray body = type.toByteArray() + data;
    out << quint32(data.size());
    out.device()->write(body);
    out << crc32Of(body);
}

QByteArray mazeInPng(QIODevice &png)
{
    QDataStream in(&png);
    for (qint64 at = pngSignature.size(); at < png.size() && png.seek(at);) {
        quint32 length = 0;
        in >> length;
        if (png.read(4) == mazeChunkType)
            return length <= png.size() - png.pos() ? png.read(length) : QByteArray();
        at += 12 + qint64(length);
    }
    return {};
}

QByteArray sumOfSvg(QByteArrayView svg)
{
    return QCryptographicHash::hash(svg, QCryptographicHash::Md5).toHex();
}

QByteArray mazeInSvg(const QByteArray &bytes)
{
    const qsizetype opening = bytes.lastIndexOf(trailerOpening);
    if (opening < 0)
        return {};
    const QByteArrayList fields = bytes.sliced(opening + trailerOpening.size()).split(' ');
    return fields.size() == 3 && fields[0] == sumOfSvg(QByteArrayView(bytes).first(opening))
               ? QByteArray::fromBase64(fields[1])
               : QByteArray();
}

} // namespace

void embedInPng(QIODevice &png, const QByteArray &maze)
{
    constexpr qint64 endChunkSize = 12;
    png.seek(png.pos() - endChunkSize);
    QDataStream out(&png);
    writePngChunk(out, mazeChunkType, maze);
    writePngChunk(out, "IEND", {});
}

QByteArray svgTrailer(const QByteArray &svg, const QByteArray &maze)
{
    return trailerOpening.toByteArray() + sumOfSvg(svg) + ' ' + maze.toBase64()
           + trailerClosing.toByteArray();
}

QByteArray embeddedMazeIn(QIODevice &device)
{
    const QByteArray opening = device.peek(1024);
    if (opening.startsWith(pngSignature))
        return mazeInPng(device);
    return opening.contains("<title>Mazerace</title>") ? mazeInSvg(device.readAll()) : QByteArray();
}
