#include "files/MazeFiles.h"

#include "files/AtomicFile.h"
#include "formats/GraphFormat.h"
#include "formats/NativeFormat.h"
#include "formats/text/MovingAiMap.h"
#include "formats/text/PostAndWall.h"
#include "generate/MazeCode.h"

#include <QDir>

namespace {

Error cannotOpen(const QString &path, const QString &cause)
{
    return Error(Text::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace

Readings readingsOfFile(const QString &path, const ReadOptions &options, const Progress &progress)
{
    Readings readings;
    const std::optional<QString> failure = failureOf([&] {
        QFile file(path);
        if (QFileInfo(path).isDir())
            throw Error(Text::tr("It is a folder."));
        if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly)
                           : file.open(QIODevice::ReadOnly)))
            throw Error(file.errorString());
        if (!file.isSequential()) {
            readings = readingsOf(file, options, progress);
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
        readings = readingsOf(bytes, options, progress);
    });
    if (failure)
        throw cannotOpen(path, *failure);
    return readings;
}

Reading readMazeFile(const QString &path, const ReadOptions &options, const Progress &progress)
{
    const Readings readings = readingsOfFile(path, options, progress);
    Reading reading;
    if (const auto failure = failureOf([&] { reading = certainReading(readings); }))
        throw cannotOpen(path, *failure);
    return reading;
}

std::optional<Recipe> recipeOf(const Reading &reading)
{
    Recipe recipe;
    if (reading.code.isEmpty() || failureOf([&] { recipe = recipeFromCode(reading.code); })
        || recipe.grid() != reading.maze.grid())
        return std::nullopt;
    return reading.hasOwnEnds ? recipe : recipe.withEndsOf(reading.maze);
}

void requireSquares(const Maze &maze)
{
    if (!maze.grid().isSquare())
        throw Error(Text::tr("Text and maps hold only plain squares. Write this maze as a .maze, "
                             ".graph, .png, .svg or .pdf file."));
}

QStringList lossesIn(const QString &path, const Maze &maze)
{
    const QString suffix = suffixOf(path);
    if (suffix == u"txt" || suffix == u"map")
        requireSquares(maze);
    return suffix == u"txt"   ? lossesInPostAndWall(maze)
           : suffix == u"map" ? lossesInMovingAiMap(maze)
                              : QStringList();
}

void writeMazeFile(const QString &path, const Maze &maze, const QString &code,
                   const Progress &progress)
{
    const QString suffix = suffixOf(path);
    requireSuffix(path, mazeSuffixes);
    if (suffix == u"txt" || suffix == u"map")
        requireSquares(maze);
    writeAtomically(path, [&](QIODevice &file) {
        if (suffix == u"maze")
            writeNativeMaze(file, maze, code, progress);
        else if (suffix == u"graph")
            writeGraph(file, maze, progress);
        else if (suffix == u"txt")
            writePostAndWall(file, maze, progress);
        else
            writeMovingAiMap(file, maze, progress);
    });
}

QList<NamedMaze> readMazeFiles(const QStringList &paths, const ReadOptions &options,
                               const Progress &progress)
{
    QList<NamedMaze> mazes;
    for (const QString &path : paths) {
        const double share = double(mazes.size()) / double(paths.size());
        mazes.append({path, readMazeFile(path, options,
                                         progress.part(share, share + 1.0 / double(paths.size())))
                                .maze});
    }
    return mazes;
}
