#include "formats/AnyFormat.h"

#include "core/GivenEnds.h"
#include "core/Limits.h"
#include "formats/NativeFormat.h"
#include "formats/Weighing.h"
#include "formats/pictures/EmbeddedMaze.h"
#include "formats/pictures/PictureFile.h"
#include "formats/pictures/PictureFormat.h"
#include "formats/text/BlockText.h"
#include "formats/text/CellTable.h"
#include "formats/text/LineArt.h"
#include "formats/text/Micromouse.h"
#include "formats/text/MovingAiMap.h"
#include "formats/text/PostAndWall.h"

#include <QBuffer>

namespace {

/// The largest maze as post-and-wall text in UTF-16, and a little more.
constexpr qint64 largestFile = 17 * Limits::cells;

Candidates candidatesInText(QIODevice &device, const ReadOptions &options, const Progress &progress)
{
    MazeText text(device, progress.part(0, 0.5));
    const Progress rest = progress.part(0.5, 1);
    if (text.lines().empty())
        throw Error(Text::tr("It is empty."));
    if (isMovingAiMap(text))
        return {readMovingAiMap(text, rest)};
    if (options.walls.isEmpty() && !options.hasCosts) {
        if (isMicromouseNumbers(text))
            return {readMicromouseNumbers(text)};
        if (isCellTable(text))
            return {readCellTable(text)};
        if (const std::optional<Lines> redrawn = redrawnWithPosts(text))
            return {readPostAndWall(text, *redrawn, options, rest)};
    }
    if (isPostAndWall(text))
        return {readPostAndWall(text, text.lines(), options, rest)};
    return readBlockText(text, options, rest);
}

Readings nativeReading(const QByteArray &bytes, const ReadOptions &options,
                       const Progress &progress)
{
    Reading reading = readNativeMaze(bytes, progress);
    placeEnds(reading.maze, options.start, options.goals);
    reading.hasOwnEnds = !options.start && options.goals.isEmpty();
    return {{reading}};
}

} // namespace

Readings readingsOf(QIODevice &device, const ReadOptions &options, const Progress &progress)
{
    if (device.size() > largestFile)
        throw Error(Text::tr("It is larger than %1, which no maze is.")
                        .arg(QLocale().formattedDataSize(largestFile, 0)));
    requireMemory(device.size());
    const QByteArray opening = device.peek(1024);
    if (isNativeMaze(opening))
        return nativeReading(device.readAll(), options, progress);
    if (isBinaryMicromouse(opening))
        return weigh({readBinaryMicromouse(opening)}, options, {});
    if (const QByteArray embedded = embeddedMazeIn(device);
        !embedded.isEmpty() && options.walls.isEmpty())
        return nativeReading(embedded, options, progress);
    device.seek(0);
    if (const std::optional<QImage> image = loadPicture(device))
        return readingsOf(*image, options, progress);
    device.seek(0);
    return weigh(candidatesInText(device, options, progress.part(0, 0.9)), options,
                 progress.part(0.9, 1));
}

Readings readingsOf(const QByteArray &bytes, const ReadOptions &options, const Progress &progress)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readingsOf(buffer, options, progress);
}

Readings readingsOf(const QImage &picture, const ReadOptions &options, const Progress &progress)
{
    return weigh(readPicture(picture, options, progress.part(0, 0.9)), options,
                 progress.part(0.9, 1));
}

Reading certainReading(const Readings &readings)
{
    if (!readings.doubt.isEmpty())
        throw Error(readings.doubt + u' ' + readings.remedy);
    return readings.ranked.first();
}
