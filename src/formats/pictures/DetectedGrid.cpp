#include "formats/pictures/DetectedGrid.h"

#include "formats/EndRules.h"
#include "formats/WallPlan.h"
#include "formats/pictures/PictureMarks.h"

namespace {

/// Adds the small patches of colour to `marks`, and takes all as the ends. A large patch is a
/// solution that was drawn in, and a key to the colours lies outside.
void readMarks(const WallBitmap &bitmap, const DetectedGrid &lines, QList<PictureMark> marks,
               Candidate &candidate)
{
    const Grid &grid = candidate.maze.grid();
    const auto within = [&](int margin) {
        return QRectF(QPointF(lines.columns.line(-margin), lines.rows.line(-margin)),
                      QPointF(lines.columns.line(grid.width() + margin),
                              lines.rows.line(grid.height() + margin)));
    };
    const auto pointOf = [&](QPointF pixel) {
        return QPoint(lines.columns.cellAt(pixel.x()), lines.rows.cellAt(pixel.y()));
    };
    const QSizeF pitch(lines.columns.pitch, lines.rows.pitch);
    bool hasLooseRoute = false;
    for (int kind = 0; kind < markKindCount; ++kind) {
        QList<QRectF> patches(bitmap.patchesOf(MarkKind(kind)).begin(),
                              bitmap.patchesOf(MarkKind(kind)).end());
        const bool hasInner =
            std::any_of(patches.cbegin(), patches.cend(),
                        [&](const QRectF &patch) { return within(0).contains(patch.center()); });
        patches.removeIf([&](const QRectF &patch) {
            return !within(hasInner ? 0 : 1).contains(patch.center())
                   || std::max(patch.width() / pitch.width(), patch.height() / pitch.height())
                          < 0.12;
        });
        QRectF all;
        bool isLarge = patches.size() > 6;
        for (const QRectF &patch : std::as_const(patches)) {
            all |= patch;
            isLarge = isLarge || patch.width() > 3 * pitch.width()
                      || patch.height() > 3 * pitch.height()
                      || patch.width() / pitch.width() > 1 + 1.5 * patch.height() / pitch.height()
                      || patch.height() / pitch.height() > 1 + 1.5 * patch.width() / pitch.width();
        }
        if (isLarge) {
            const QRect cells(pointOf(all.topLeft()), pointOf(all.bottomRight()));
            hasLooseRoute =
                hasLooseRoute || cells.width() * cells.height() * 10 < grid.cellCount() * 7;
            continue;
        }
        const bool isOneMark =
            all.width() <= 2 * pitch.width() + 2 && all.height() <= 2 * pitch.height() + 2;
        for (const QRectF &patch : isOneMark && !patches.isEmpty() ? QList{all} : patches) {
            const Cell cell = grid.cellAt(pointOf(patch.center()));
            marks.removeIf([cell](const PictureMark &mark) { return mark.cell == cell; });
            if (!candidate.maze.isSolid(cell))
                marks.append({MarkKind(kind), cell});
        }
    }
    takeMarksAsEnds(marks, candidate);
    if (hasLooseRoute && marks.isEmpty() && candidate.gaps.size() != 2)
        candidate.endsDoubt =
            Text::tr("A route seems to be drawn in, but its ends are not marked.");
}

/// Reads walls off the lines of a lines, and keeps count of where the maze that it understood,
/// drawn again, would differ from the picture.
class DrawnMazeReader
{
public:
    DrawnMazeReader(const WallBitmap &bitmap, const DetectedGrid &lines)
        : m_bitmap(bitmap)
        , m_lines(lines)
        , m_grid(lines.grid())
    {
    }

    Candidate read(const Progress &progress)
    {
        WallPlan plan(m_grid);
        std::vector<bool> northOpen(m_grid.width());
        for (int x = 0; x < m_grid.width(); ++x)
            northOpen[x] = isOpen(Qt::Horizontal, x, 0);
        std::array<int, 4> gapsBySide{};
        for (int y = 0; y < m_grid.height(); ++y) {
            progress.report(y, m_grid.height());
            bool westOpen = isOpen(Qt::Vertical, y, 0);
            for (int x = 0; x < m_grid.width(); ++x) {
                const auto exits = DirectionSet::of(northOpen[x], isOpen(Qt::Vertical, y, x + 1),
                                                    isOpen(Qt::Horizontal, x, y + 1), westOpen);
                plan.set(m_grid.cellAt(x, y), dataAt({x, y}, exits));
                northOpen[x] = exits.contains(Direction::South);
                westOpen = exits.contains(Direction::East);
                for (const Direction side : exits - m_grid.inward({x, y}))
                    ++gapsBySide[indexOf(side)];
            }
        }
        // A mark or two in the cells is no reason to doubt, but one unclear wall may change the
        // route.
        if (m_unclearWalls > 0 || std::min(m_grid.width(), m_grid.height()) < 2
            || m_blots.size() > 2 + m_grid.cellCount() / 50)
            throw notOnAGrid();
        for (const Direction side : allDirections) {
            if (gapsBySide[indexOf(side)]
                > std::max(2, (stepOf(side).x() == 0 ? m_grid.width() : m_grid.height()) / 6))
                throw noOuterWall();
        }

        Candidate candidate = std::move(plan).build();
        // Where only one side has a wall, the other is a solid cell.
        candidate.notes = {
            Text::tr("The picture is read as a grid of %1 cells.").arg(Text::size(m_grid.size()))};
        readMarks(m_bitmap, m_lines, m_blots, candidate);
        // The corridors of a maze of thin walls can pass for the thick walls of another.
        constexpr double thinWallPoints = 6;
        const double wallShare = m_lines.columns.thickness / m_lines.columns.pitch;
        candidate.custom = wallShare < 0.42   ? thinWallPoints
                           : wallShare > 0.58 ? -thinWallPoints
                                              : 0;
        return candidate;
    }

private:
    /// The pixels between two lines, less a little at each end for blurred or rounded edges.
    static std::pair<int, int> between(const Lattice &lattice, int index)
    {
        const int from = lattice.lineStart(index) + lattice.thickness;
        const int to = lattice.lineStart(index + 1);
        const int slack = (to - from + 1) / 4;
        return {from + slack, std::max(from + slack + 1, to - slack)};
    }

    bool isOpen(Qt::Orientation direction, int index, int line)
    {
        const bool isHorizontal = direction == Qt::Horizontal;
        const Lattice &along = isHorizontal ? m_lines.columns : m_lines.rows;
        const Lattice &across = isHorizontal ? m_lines.rows : m_lines.columns;
        const auto [from, to] = between(along, index);
        const int middle = int(across.line(line));
        const int reach = int(across.pitch - across.thickness >= 3);
        int covered = 0;
        for (int i = from; i < to; ++i) {
            bool isCovered = false;
            for (int j = middle - reach; j <= middle + reach; ++j)
                isCovered =
                    isCovered || (isHorizontal ? m_bitmap.isWall(i, j) : m_bitmap.isWall(j, i));
            covered += int(isCovered);
        }
        m_unclearWalls += int(covered * 3 > to - from && covered * 3 < 2 * (to - from));
        return covered * 2 < to - from;
    }

    CellData dataAt(QPoint point, DirectionSet exits)
    {
        const auto [left, right] = between(m_lines.columns, point.x());
        const auto [top, bottom] = between(m_lines.rows, point.y());
        const qint64 pixels = qint64(right - left) * (bottom - top);
        const qint64 inked = m_bitmap.count({left, top, right - left, bottom - top});
        if (inked == pixels)
            return CellData::solid();
        const bool hasMarker = inked * 3 > pixels;
        const int cost = hasMarker ? std::max(terrainAt(point, 0.44), terrainAt(point, -0.43))
                         : hasDigit(point) ? terrainAt(point, 0.41)
                                           : 1;
        if (hasMarker || (cost == 1 && inked * 12 > pixels))
            m_blots.append({hasMarker ? shapeAt(point) : MarkKind::Blot, m_grid.cellAt(point)});
        return CellData(exits, cost);
    }

    /// The pixel so many cells right of and below the middle of a cell.
    QPoint pixelAt(QPoint point, double right, double down) const
    {
        return {int(m_lines.columns.line(point.x()) + (0.5 + right) * m_lines.columns.pitch),
                int(m_lines.rows.line(point.y()) + (0.5 + down) * m_lines.rows.pitch)};
    }

    /// Our own start is a disc and our goal a square, each with a light figure in its middle.
    MarkKind shapeAt(QPoint point) const
    {
        const auto inkedOf = [&](std::initializer_list<QPointF> places) {
            return std::count_if(places.begin(), places.end(), [&](QPointF place) {
                const QPoint pixel = pixelAt(point, place.x(), place.y());
                return m_bitmap.isWall(pixel.x(), pixel.y());
            });
        };
        if (inkedOf({{0, 0}}) > 0 || inkedOf({{-0.33, 0.05}, {0.33, 0.05}, {0, 0.33}}) < 3)
            return MarkKind::Blot;
        return inkedOf({{-0.31, -0.31}, {0.31, -0.31}, {-0.31, 0.31}, {0.31, 0.31}}) > 2
                   ? MarkKind::Square
                   : MarkKind::Disc;
    }

    /// Our own puzzles shade a cell by its cost, in greys five levels apart. `corner` is how far
    /// from the middle to look, clear of the digit or the marker.
    int terrainAt(QPoint point, double corner) const
    {
        const Shade shade(m_bitmap.image().pixel(pixelAt(point, corner, corner)));
        const double cost = ((255 - shade.grey()) / 101.0 - 0.14) / 0.05;
        const bool isOurs = shade.chroma() == 0 && std::abs(std::remainder(cost, 1)) < 0.2
                            && cost > 1.5 && cost < 9.5;
        return isOurs ? qRound(cost) : 1;
    }

    bool hasDigit(QPoint point) const
    {
        constexpr int smallestWithDigits = 12;
        return m_lines.columns.pitch >= smallestWithDigits
               && m_bitmap.count({pixelAt(point, -0.36, -0.36), pixelAt(point, -0.14, -0.14)}) > 0;
    }

    const WallBitmap &m_bitmap;
    DetectedGrid m_lines;
    Grid m_grid;
    qint64 m_unclearWalls = 0;
    QList<PictureMark> m_blots;
};

} // namespace

Candidate readBlocks(const WallBitmap &bitmap, const QRect &area, const DetectedGrid &lines)
{
    // One side may have been cropped away. Corridors, taken for walls, make no side whole.
    std::vector<double> closed;
    for (const QRect &side :
         {QRect(area.topLeft(), area.topRight()), QRect(area.bottomLeft(), area.bottomRight()),
          QRect(area.topLeft(), area.bottomLeft()), QRect(area.topRight(), area.bottomRight())})
        closed.push_back(double(bitmap.count(side)) / (side.width() * side.height()));
    std::sort(closed.begin(), closed.end());
    if (closed[1] < 0.5 || closed[3] < 0.8)
        throw noOuterWall();
    const Grid grid = lines.grid();
    const auto middle = [](const Lattice &lattice, int index) {
        return int(lattice.line(index) + lattice.pitch / 2);
    };
    std::vector<int> columns(grid.width());
    for (int x = 0; x < grid.width(); ++x)
        columns[x] = middle(lines.columns, x);
    QList<CellData> cellData = walledCells(grid);
    for (int y = 0; y < grid.height(); ++y) {
        const std::uint8_t *row = bitmap.row(middle(lines.rows, y));
        std::transform(columns.begin(), columns.end(), &cellData[grid.cellAt(0, y)],
                       [row](int x) { return CellData({}, 1 - row[x]); });
    }
    Candidate candidate{Maze::fromBlocks(grid, std::move(cellData))};
    if (!isMadeOfSingleBlocks(candidate.maze, lines.columns.pitch)
        || (std::min(grid.width(), grid.height()) < 5 && area.size() != bitmap.size()))
        throw notOnAGrid();
    candidate.notes = {lines.columns.pitch == 1
                           ? Text::tr("Each pixel is taken as a cell.")
                           : Text::tr("Each block of %1 pixels is taken as a cell.")
                                 .arg(qRound(lines.columns.pitch))};
    surveyBorder(candidate);
    readMarks(bitmap, lines, {}, candidate);
    return candidate;
}

Candidate readDrawnWalls(const WallBitmap &bitmap, const DetectedGrid &lines,
                         const Progress &progress)
{
    return DrawnMazeReader(bitmap, lines).read(progress);
}

bool isMadeOfSingleBlocks(const Maze &maze, double pitch)
{
    const Grid &grid = maze.grid();
    std::array<qint64, 2> runs{};
    std::array<qint64, 2> singles{};
    for (int y = 0; y < grid.height(); ++y) {
        for (int from = 0, to = 0; from < grid.width(); from = to) {
            const bool isSolid = maze.isSolid(grid.cellAt(from, y));
            while (to < grid.width() && maze.isSolid(grid.cellAt(to, y)) == isSolid)
                ++to;
            ++runs[isSolid];
            singles[isSolid] += int(to == from + 1);
        }
    }
    constexpr double plainlyBlocks = 6;
    const bool hasCorridors =
        singles[0] * 6 >= runs[0] && (runs[0] + runs[1]) * 6 >= grid.cellCount();
    return singles[1] * 6 >= runs[1] && (hasCorridors || pitch >= plainlyBlocks);
}

Error notOnAGrid()
{
    return Error(Text::tr("Its walls do not lie on a regular grid. Photos, hand drawings and round "
                          "mazes cannot be read."));
}

Error noOuterWall()
{
    return Error(Text::tr("No rectangular outer wall was found in the picture. Round, tilted and "
                          "cropped mazes cannot be read."));
}
