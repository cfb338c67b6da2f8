#include "formats/AnyFormat.h"

#include "core/GivenEnds.h"
#include "core/Limits.h"
#include "formats/NativeFormat.h"
#include "formats/pictures/PictureFile.h"
#include "formats/pictures/PictureFormat.h"
#include "formats/text/BlockText.h"
#include "formats/text/Micromouse.h"
#include "formats/text/MovingAiMap.h"
#include "formats/text/PostAndWall.h"

#include <QBuffer>

namespace {

/// The largest maze as post-and-wall text in UTF-16, and a little more.
constexpr qint64 largestFile = 17 * Limits::cells;

Reading readText(QIODevice &device, const ReadOptions &options, const Progress &progress)
{
    MazeText text(device, progress.part(0, 0.5));
    if (text.lines().empty())
        throw Error(Text::tr("It is empty."));
    if (isMovingAiMap(text))
        return readMovingAiMap(text, options, progress.part(0.5, 1));
    if (options.wall.isEmpty() && isMicromouseNumbers(text))
        return readMicromouseNumbers(text, options);
    if (isPostAndWall(text))
        return readPostAndWall(text, options, progress.part(0.5, 1));
    return readBlockText(text, options, progress.part(0.5, 1));
}

} // namespace

Reading readMaze(QIODevice &device, const ReadOptions &options, const Progress &progress)
{
    if (device.size() > largestFile)
        throw Error(Text::tr("It is larger than %1, which no maze is.")
                        .arg(QLocale().formattedDataSize(largestFile, 0)));
    requireMemory(device.size());
    const QByteArray opening = device.peek(1024);
    if (isNativeMaze(opening)) {
        Reading reading = readNativeMaze(device.readAll(), progress);
        placeEnds(reading.maze, options.start, options.goals);
        reading.hasOwnEnds = !options.start && options.goals.isEmpty();
        return reading;
    }
    if (isBinaryMicromouse(opening))
        return readBinaryMicromouse(opening, options);
    if (const std::optional<QImage> image = loadPicture(device))
        return readPicture(*image, options, progress);
    device.seek(0);
    return readText(device, options, progress);
}

Reading readMaze(const QByteArray &bytes, const ReadOptions &options, const Progress &progress)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readMaze(buffer, options, progress);
}
