// A libFuzzer target for all our readers; scripts/fuzz runs it. MAZERACE_FUZZ chooses what the
// bytes are taken for, since a checksum or an image decoder would stop nearly every mutation.

#include "core/Error.h"
#include "support/Oracle.h"
#include "support/Readings.h"

#include <QCryptographicHash>
#include <QImage>

namespace {

Readings readAsPixels(const QByteArray &bytes)
{
    constexpr std::array<QRgb, 8> colours{0xFFFFFFFF, 0xFF000000, 0xFFC0C0C0, 0xFF00C000,
                                          0xFFFF0000, 0x00000000, 0xFF2040C0, 0xFF606060};
    const int width = 1 + uchar(bytes[0]) % 48;
    QImage image(width, int(bytes.size() - 2) / width + 1, QImage::Format_ARGB32);
    image.fill(Qt::black);
    for (int i = 0; i < bytes.size() - 2; ++i)
        image.setPixel(i % width, i / width, colours[uchar(bytes[i + 2]) % colours.size()]);
    return readingsOf(image.scaled(image.size() * (1 + uchar(bytes[1]) % 4)));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const QByteArray mode = qgetenv("MAZERACE_FUZZ");
    const QByteArray bytes(data, qsizetype(size));
    Readings readings;
    failureOf([&] {
        if (mode == "native")
            readings = readingsOf(bytes + QCryptographicHash::hash(bytes, QCryptographicHash::Md5));
        else
            readings = mode == "pixels" && size > 2 ? readAsPixels(bytes) : readingsOf(bytes);
    });
    for (const Reading &reading : std::as_const(readings.ranked)) {
        if (!isSound(reading.maze))
            qFatal("A reader gave a maze that is not sound.");
    }
    return 0;
}
