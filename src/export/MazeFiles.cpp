#include "export/MazeFiles.h"

#include "export/AtomicFile.h"
#include "formats/NativeFormat.h"
#include "formats/text/MovingAiMap.h"
#include "formats/text/PostAndWall.h"
#include "generate/MazeCode.h"

#include <QDir>

Reading readMazeFile(const QString &path, const ReadOptions &options, const Progress &progress)
{
    Reading reading;
    const std::optional<QString> failure = failureOf([&] {
        QFile file(path);
        if (QFileInfo(path).isDir())
            throw Error(Text::tr("It is a folder."));
        if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly)
                           : file.open(QIODevice::ReadOnly)))
            throw Error(file.errorString());
        if (!file.isSequential()) {
            reading = readMaze(file, options, progress);
            return;
        }
        // A pipe has no size to judge by, and may never end.
        constexpr qsizetype largestPiped = qsizetype(1) << 30;
        QByteArray bytes;
        for (QByteArray more = file.read(1 << 20); !more.isEmpty(); more = file.read(1 << 20)) {
            progress.report(0, 1);
            if (bytes.append(more).size() > largestPiped)
                throw Error(Text::tr("More than %1 came through a pipe. Save it as a file first.")
                                .arg(QLocale().formattedDataSize(largestPiped, 0)));
        }
        reading = readMaze(bytes, options, progress);
    });
    if (failure)
        throw Error(Text::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), *failure));
    return reading;
}

std::optional<Recipe> recipeOf(const Reading &reading)
{
    Recipe recipe;
    if (reading.code.isEmpty() || failureOf([&] { recipe = recipeFromCode(reading.code); })
        || recipe.size != reading.maze.grid().size())
        return std::nullopt;
    return reading.hasOwnEnds ? recipe : recipe.withEndsOf(reading.maze);
}

QStringList writeMazeFile(const QString &path, const Maze &maze, const QString &code,
                          const Progress &progress)
{
    const QString suffix = suffixOf(path);
    requireSuffix(path, QStringLiteral(".maze .txt .map"));
    QStringList losses;
    writeAtomically(path, [&](QIODevice &file) {
        if (suffix == u"maze")
            writeNativeMaze(file, maze, code, progress);
        else
            losses = suffix == u"txt" ? writePostAndWall(file, maze, progress)
                                      : writeMovingAiMap(file, maze, progress);
    });
    return losses;
}
