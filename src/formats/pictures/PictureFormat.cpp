#include "formats/pictures/PictureFormat.h"

#include "core/Error.h"
#include "formats/Weighing.h"
#include "formats/pictures/DetectedGrid.h"
#include "formats/pictures/Tiles.h"
#include "formats/pictures/WallShade.h"

namespace {

/// A line with this share of the fullest line's wall pixels can be the outer wall.
constexpr double borderShare = 0.45;

/// Where few lines carry walls along one axis, the other may show that there are more of them.
void assumeSquareCells(Lattice &lattice, const Lattice &other)
{
    const double ratio = lattice.pitch / other.pitch;
    if (lattice.cells < 4 && ratio > 1.8 && std::abs(std::remainder(ratio, 1)) < 0.1) {
        lattice.cells *= qRound(ratio);
        lattice.pitch /= qRound(ratio);
    }
}

/// Whether walls run on past one side of an area, as they do where a picture was cropped.
bool wallsLeave(const WallBitmap &bitmap, const QRect &area)
{
    const QRect ring = area.adjusted(-2, -2, 2, 2);
    for (const auto &[from, along] : {std::pair(ring.topLeft(), Direction::East),
                                      {ring.topRight(), Direction::South},
                                      {ring.bottomRight(), Direction::West},
                                      {ring.bottomLeft(), Direction::North}}) {
        int crossings = 0;
        for (QPoint at = from + stepOf(along), before = from; ring.contains(at);
             before = std::exchange(at, at + stepOf(along)))
            crossings +=
                int(bitmap.isWall(at.x(), at.y()) && !bitmap.isWall(before.x(), before.y()));
        if (crossings > 2)
            return true;
    }
    return false;
}

/// What lies inside a frame round an area, or beside a rule along it. Empty if there is neither.
QRect insideFrame(const WallBitmap &bitmap, const QRect &area)
{
    const auto edgeOf = [](const QRect &rect, Direction side) {
        const QPoint step = stepOf(side);
        return QRect(QPoint(step.x() > 0 ? rect.right() : rect.left(),
                            step.y() > 0 ? rect.bottom() : rect.top()),
                     QPoint(step.x() < 0 ? rect.left() : rect.right(),
                            step.y() < 0 ? rect.top() : rect.bottom()));
    };
    const auto peel = [](QRect &rect, Direction side) {
        rect -= QMargins(int(side == Direction::West), int(side == Direction::North),
                         int(side == Direction::East), int(side == Direction::South));
    };
    QRect framed = area;
    for (const Direction side : allDirections) {
        QRect rest = area;
        for (bool isLine = true; isLine && rest.isValid(); peel(rest, side), peel(framed, side)) {
            const QRect edge = edgeOf(rest, side);
            isLine = bitmap.count(edge) * 10 > qint64(edge.width()) * edge.height() * 9;
        }
        if (rest.isValid() && bitmap.count(edgeOf(rest, side)) == 0)
            return rest;
    }
    const bool isClear =
        framed.isValid()
        && std::all_of(allDirections.begin(), allDirections.end(),
                       [&](Direction side) { return bitmap.count(edgeOf(framed, side)) == 0; });
    return isClear ? framed : QRect();
}

Candidate readLines(const WallBitmap &bitmap, const Runs &across, const Runs &down,
                    double strayShare, const Progress &progress)
{
    std::optional<Lattice> columns = across.wallLattice(strayShare);
    std::optional<Lattice> rows = down.wallLattice(strayShare);
    if (!columns || !rows)
        throw notOnAGrid();
    assumeSquareCells(*columns, *rows);
    assumeSquareCells(*rows, *columns);
    return readDrawnWalls(bitmap, {*columns, *rows}, progress);
}

/// Where the blocks have colours, those of whole tiles tell a mark from a route of a like hue.
Candidate readBlocksOrTiles(const WallBitmap &bitmap, const QRect &area, const DetectedGrid &lines)
{
    Candidate blocks = readBlocks(bitmap, area, lines);
    if (blocks.marked.isComplete() || !bitmap.hasColours())
        return blocks;
    for (const Candidate &tiles : readTiles(bitmap.image(), lines, {})) {
        if (tiles.maze == blocks.maze) {
            blocks.marked = tiles.marked;
            blocks.endsDoubt = tiles.endsDoubt;
        }
    }
    return blocks;
}

Candidate readBitmapWithin(const WallBitmap &bitmap, const QRect &window, const Progress &progress)
{
    const QRect all = bitmap.bounds(window, 0);
    if (Runs(bitmap, all, Qt::Horizontal).areSingleBlocks(1)
        && Runs(bitmap, all, Qt::Vertical).areSingleBlocks(1))
        return readBlocksOrTiles(
            bitmap, all,
            {{double(all.left()), 1, all.width()}, {double(all.top()), 1, all.height()}});

    // Titles and arrows lie outside the first and last lines that are mostly wall.
    const QRect area = bitmap.bounds(all, borderShare);
    if (bitmap.count(area) * 10 < bitmap.count(all) * 7 || wallsLeave(bitmap, area))
        throw noOuterWall();
    const Runs across(bitmap, area, Qt::Horizontal);
    const Runs down(bitmap, area, Qt::Vertical);
    Candidate drawn;
    const std::optional<QString> failure =
        failureOf([&] { drawn = readLines(bitmap, across, down, Runs::fewStrays, progress); });
    if (!failure)
        return drawn;
    // The digits of terrain put many runs off the grid.
    constexpr double manyStrays = 0.4;
    if (!failureOf([&] { drawn = readLines(bitmap, across, down, manyStrays, progress); })
        && drawn.maze.hasTerrain())
        return drawn;

    const std::optional<Lattice> columns = across.blockLattice();
    const std::optional<Lattice> rows = down.blockLattice();
    const bool isSquare = columns && rows && std::abs(columns->pitch / rows->pitch - 1) < 0.1;
    if (!isSquare || !across.areSingleBlocks(columns->pitch) || !down.areSingleBlocks(rows->pitch)
        || std::min(columns->cells, rows->cells) < 3)
        throw Error(*failure);
    return readBlocksOrTiles(bitmap, area, {*columns, *rows});
}

/// Tries the innermost frame first. A maze whose walls all stand clear of its outer wall looks
/// framed too, but then no maze is found inside.
Candidate readBitmap(const WallBitmap &bitmap, const Progress &progress)
{
    QList<QRect> windows{QRect({}, bitmap.size())};
    constexpr qsizetype mostFrames = 6;
    while (windows.size() <= mostFrames) {
        const QRect inside = insideFrame(bitmap, bitmap.bounds(windows.first(), borderShare));
        if (inside.isEmpty() || bitmap.count(inside) == 0)
            break;
        windows.prepend(inside);
    }
    Candidate seen;
    while (windows.size() > 1) {
        if (!failureOf([&] { seen = readBitmapWithin(bitmap, windows.takeFirst(), progress); }))
            return seen;
    }
    return readBitmapWithin(bitmap, windows.first(), progress);
}

Candidate readInShade(const QImage &image, WallBitmap::Walls walls, const Progress &progress)
{
    const bool isDark = walls == WallBitmap::Walls::Dark;
    Candidate candidate =
        readBitmap(WallBitmap(image, walls, progress.part(0, 0.6)), progress.part(0.6, 1));
    candidate.label = isDark ? Text::tr("Dark walls") : Text::tr("Light walls");
    candidate.options = wallOption(QLatin1String(isDark ? "dark" : "light"));
    return candidate;
}

} // namespace

Candidates readPicture(const QImage &image, const ReadOptions &options, const Progress &progress)
{
    using Walls = WallBitmap::Walls;
    constexpr double likelierShadePoints = 3;
    constexpr qint64 quickToReadTwice = 4'000'000;
    if (options.hasCosts)
        throw Error(Text::tr("Costs can be read only from a matrix of numbers."));
    Candidates candidates = readLinedTiles(image, options);
    if (!candidates.isEmpty())
        return candidates;

    const Walls likelier = likelierWalls(image);
    QList<Walls> shades{likelier, likelier == Walls::Dark ? Walls::Light : Walls::Dark};
    shades.removeIf([&](Walls walls) {
        return !options.walls.isEmpty()
               && !options.walls.contains(walls == Walls::Dark ? u"dark" : u"light",
                                          Qt::CaseInsensitive);
    });
    std::optional<QString> firstFailure;
    bool needsTiles = true;
    for (const Walls walls : std::as_const(shades)) {
        if (const auto failure =
                failureOf([&] { candidates.append(readInShade(image, walls, progress)); })) {
            firstFailure = firstFailure.value_or(*failure);
            continue;
        }
        // A margin of one pixel may as well be part of the maze.
        const bool hasHairMargin =
            candidates.last().maze.grid().size() + QSize(2, 2) == image.size();
        needsTiles = hasHairMargin || (needsTiles && walls != Walls::Dark);
        candidates.last().custom += walls == likelier ? likelierShadePoints : 0;
        if (walls == Walls::Light && options.walls.isEmpty())
            candidates.last().notes.append(Text::tr("The light parts are taken as the walls."));
        if (qint64(image.width()) * image.height() > quickToReadTwice)
            return candidates;
    }
    if (needsTiles && (candidates.isEmpty() || options.walls.isEmpty()))
        candidates += readPlainTiles(image, options);
    if (candidates.isEmpty())
        throw Error(firstFailure.value_or(Text::tr("The wall of a picture is “dark” or “light”.")));
    return candidates;
}
