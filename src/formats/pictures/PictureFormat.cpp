#include "formats/pictures/PictureFormat.h"

#include "core/Error.h"
#include "formats/pictures/DetectedGrid.h"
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

DetectedMaze readBitmapWithin(const WallBitmap &bitmap, const QRect &window,
                              const Progress &progress)
{
    const QRect all = bitmap.bounds(window, 0);
    if (Runs(bitmap, all, Qt::Horizontal).areSingleBlocks(1)
        && Runs(bitmap, all, Qt::Vertical).areSingleBlocks(1))
        return readBlocks(
            bitmap, all,
            {{double(all.left()), 1, all.width()}, {double(all.top()), 1, all.height()}});

    // Titles and arrows lie outside the first and last lines that are mostly wall.
    const QRect area = bitmap.bounds(all, borderShare);
    if (bitmap.count(area) * 10 < bitmap.count(all) * 7 || wallsLeave(bitmap, area))
        throw noOuterWall();
    const Runs across(bitmap, area, Qt::Horizontal);
    const Runs down(bitmap, area, Qt::Vertical);
    std::optional<Lattice> columns = across.wallLattice();
    std::optional<Lattice> rows = down.wallLattice();
    std::optional<DetectedMaze> reading;
    std::optional<QString> failure = notOnAGrid().message();
    if (columns && rows) {
        assumeSquareCells(*columns, *rows);
        assumeSquareCells(*rows, *columns);
        failure = failureOf([&] { reading = readDrawnWalls(bitmap, {*columns, *rows}, progress); });
    }
    if (reading)
        return *reading;

    columns = across.blockLattice();
    rows = down.blockLattice();
    const bool isSquare = columns && rows && std::abs(columns->pitch / rows->pitch - 1) < 0.1;
    if (!isSquare || !across.areSingleBlocks(columns->pitch) || !down.areSingleBlocks(rows->pitch)
        || std::min(columns->cells, rows->cells) < 3)
        throw Error(*failure);
    return readBlocks(bitmap, area, {*columns, *rows});
}

/// Tries the innermost frame first. A maze whose walls all stand clear of its outer wall looks
/// framed too, but then no maze is found inside.
DetectedMaze readBitmap(const WallBitmap &bitmap, const Progress &progress)
{
    QList<QRect> windows{QRect({}, bitmap.size())};
    constexpr qsizetype mostFrames = 6;
    while (windows.size() <= mostFrames) {
        const QRect inside = insideFrame(bitmap, bitmap.bounds(windows.first(), borderShare));
        if (inside.isEmpty() || bitmap.count(inside) == 0)
            break;
        windows.prepend(inside);
    }
    DetectedMaze seen;
    while (windows.size() > 1) {
        if (!failureOf([&] { seen = readBitmapWithin(bitmap, windows.takeFirst(), progress); }))
            return seen;
    }
    return readBitmapWithin(bitmap, windows.first(), progress);
}

} // namespace

Reading readPicture(const QImage &image, const ReadOptions &options, const Progress &progress)
{
    const QStringList shades{QStringLiteral("dark"), QStringLiteral("light")};
    const QString wanted = options.wall.toLower();
    if (!wanted.isEmpty() && !shades.contains(wanted))
        throw Error(Text::tr("The wall of a picture is “dark” or “light”."));

    const QStringList likeliestFirst = likelierWalls(image) == WallBitmap::Walls::Light
                                           ? QStringList{shades.last(), shades.first()}
                                           : shades;
    std::optional<QString> firstFailure;
    for (const QString &shade : wanted.isEmpty() ? likeliestFirst : QStringList{wanted}) {
        DetectedMaze seen;
        const std::optional<QString> failure = failureOf([&] {
            seen = readBitmap(WallBitmap(image,
                                         shade == shades.first() ? WallBitmap::Walls::Dark
                                                                 : WallBitmap::Walls::Light,
                                         progress.part(0, 0.6)),
                              progress.part(0.6, 1));
        });
        if (failure) {
            firstFailure = firstFailure.value_or(*failure);
            continue;
        }
        Reading reading{seen.maze, {seen.note}, {}, shade, shades};
        if (wanted.isEmpty() && shade == shades.last())
            reading.assumed.append(Text::tr("The light parts are taken as the walls."));
        settleEnds(reading, options, seen.ends);
        return reading;
    }
    throw Error(*firstFailure);
}
