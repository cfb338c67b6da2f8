#include "formats/pictures/DetectedGrid.h"

#include "formats/WallPlan.h"

namespace {

FoundEnds endsAtMarks(const WallBitmap &bitmap, const DetectedGrid &lines, const Maze &maze)
{
    // A drawn solution is red too, but it is not small.
    // So is a key to the colours, but it lies outside.
    const QRectF reach(QPointF(lines.columns.line(-1), lines.rows.line(-1)),
                       QPointF(lines.columns.line(lines.columns.cells + 1),
                               lines.rows.line(lines.rows.cells + 1)));
    const QRectF inside(
        QPointF(lines.columns.line(0), lines.rows.line(0)),
        QPointF(lines.columns.line(lines.columns.cells), lines.rows.line(lines.rows.cells)));
    const auto cellOf = [&](const QList<QRect> &patches) -> std::optional<Cell> {
        const QRectF &region =
            std::any_of(patches.cbegin(), patches.cend(),
                        [&](const QRectF &patch) { return inside.contains(patch.center()); })
                ? inside
                : reach;
        QRectF mark;
        for (const QRectF patch : std::as_const(patches))
            mark |= region.contains(patch.center()) ? patch : QRectF();
        const Cell cell = maze.grid().cellAt(lines.columns.cellAt(mark.center().x()),
                                             lines.rows.cellAt(mark.center().y()));
        const bool isSmall = !mark.isEmpty() && mark.width() <= 3 * lines.columns.pitch
                             && mark.height() <= 3 * lines.rows.pitch;
        return isSmall && !maze.isSolid(cell) ? std::optional(cell) : std::nullopt;
    };
    const std::optional<Cell> start = cellOf(bitmap.green());
    const std::optional<Cell> goal = start ? cellOf(bitmap.red()) : std::nullopt;
    return {start, goal ? QList{*goal} : QList<Cell>(), Text::tr("by the green and the red mark")};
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

    DetectedMaze read(const Progress &progress)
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
                plan.set(m_grid.cellAt(x, y), isSolid(x, y) ? Square::solid() : Square(exits));
                northOpen[x] = exits.contains(Direction::South);
                westOpen = exits.contains(Direction::East);
                for (const Direction side : exits - m_grid.inward({x, y}))
                    ++gapsBySide[indexOf(side)];
            }
        }
        // A mark or two in the cells is no reason to doubt, but one unclear wall may change the
        // route.
        if (m_unclearWalls > 0 || m_blottedCells > 2 + m_grid.cellCount() / 50)
            throw notOnAGrid();
        for (const Direction side : allDirections) {
            if (gapsBySide[indexOf(side)]
                > std::max(2, (stepOf(side).x() == 0 ? m_grid.width() : m_grid.height()) / 6))
                throw noOuterWall();
        }

        const WallPlan::Built built = std::move(plan).build();
        return {
            built.maze,
            Text::tr("The picture is read as a grid of %1 cells.").arg(Text::size(m_grid.size())),
            {endsAtMarks(m_bitmap, m_lines, built.maze), endsAtGaps(built.gaps)}};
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

    bool isSolid(int x, int y)
    {
        const auto [left, right] = between(m_lines.columns, x);
        const auto [top, bottom] = between(m_lines.rows, y);
        const qint64 pixels = qint64(right - left) * (bottom - top);
        const qint64 inked = m_bitmap.count({left, top, right - left, bottom - top});
        m_blottedCells += int(inked * 12 > pixels && inked < pixels);
        return inked == pixels;
    }

    const WallBitmap &m_bitmap;
    DetectedGrid m_lines;
    Grid m_grid;
    qint64 m_unclearWalls = 0;
    qint64 m_blottedCells = 0;
};

} // namespace

DetectedMaze readBlocks(const WallBitmap &bitmap, const QRect &area, const DetectedGrid &lines)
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
    QList<Square> squares = walledSquares(grid);
    for (int y = 0; y < grid.height(); ++y) {
        const std::uint8_t *row = bitmap.row(middle(lines.rows, y));
        std::transform(columns.begin(), columns.end(), &squares[grid.cellAt(0, y)],
                       [row](int x) { return Square({}, 1 - row[x]); });
    }
    const Maze maze = Maze::fromBlocks(grid, std::move(squares));
    return {maze,
            lines.columns.pitch == 1 ? Text::tr("Each pixel is taken as a cell.")
                                     : Text::tr("Each block of %1 pixels is taken as a cell.")
                                           .arg(qRound(lines.columns.pitch)),
            {endsAtMarks(bitmap, lines, maze), endsAtOpenings(maze)}};
}

DetectedMaze readDrawnWalls(const WallBitmap &bitmap, const DetectedGrid &lines,
                            const Progress &progress)
{
    return DrawnMazeReader(bitmap, lines).read(progress);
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
