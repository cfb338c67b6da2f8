#include "formats/PictureFormat.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "formats/FoundEnds.h"
#include "formats/Lattice.h"
#include "formats/WallPlan.h"

#include <QImageReader>
#include <QtEndian>

namespace {

constexpr qint64 mostPixels = 200'000'000;
/// A line with this share of the fullest line's wall pixels can be the outer wall.
constexpr double borderShare = 0.45;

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

struct Mesh
{
    Lattice columns;
    Lattice rows;

    Grid grid() const { return checkedGrid(columns.cells, rows.cells); }
};

/// The walls of a picture, and the rules for its ends.
struct Sighting
{
    Maze maze;
    QString note;
    QList<FoundEnds> ends;
};

FoundEnds endsAtMarks(const Ink &ink, const Mesh &mesh, const Maze &maze)
{
    // A drawn solution is red too, but it is not small.
    // So is a key to the colours, but it lies outside.
    const QRectF reach(
        QPointF(mesh.columns.line(-1), mesh.rows.line(-1)),
        QPointF(mesh.columns.line(mesh.columns.cells + 1), mesh.rows.line(mesh.rows.cells + 1)));
    const QRectF inside(
        QPointF(mesh.columns.line(0), mesh.rows.line(0)),
        QPointF(mesh.columns.line(mesh.columns.cells), mesh.rows.line(mesh.rows.cells)));
    const auto cellOf = [&](const QList<QRect> &patches) -> std::optional<Cell> {
        const QRectF &region =
            std::any_of(patches.cbegin(), patches.cend(),
                        [&](const QRectF &patch) { return inside.contains(patch.center()); })
                ? inside
                : reach;
        QRectF mark;
        for (const QRectF patch : std::as_const(patches))
            mark |= region.contains(patch.center()) ? patch : QRectF();
        const Cell cell = maze.grid().cellAt(mesh.columns.cellAt(mark.center().x()),
                                             mesh.rows.cellAt(mark.center().y()));
        const bool isSmall = !mark.isEmpty() && mark.width() <= 3 * mesh.columns.pitch
                             && mark.height() <= 3 * mesh.rows.pitch;
        return isSmall && !maze.isSolid(cell) ? std::optional(cell) : std::nullopt;
    };
    const std::optional<Cell> start = cellOf(ink.green());
    const std::optional<Cell> goal = start ? cellOf(ink.red()) : std::nullopt;
    return {start, goal ? QList{*goal} : QList<Cell>(), Text::tr("by the green and the red mark")};
}

/// Each square of the mesh is a cell: all wall, or all floor.
Sighting readBlocks(const Ink &ink, const QRect &area, const Mesh &mesh)
{
    // One side may have been cropped away. Corridors, taken for walls, make no side whole.
    std::vector<double> closed;
    for (const QRect &side :
         {QRect(area.topLeft(), area.topRight()), QRect(area.bottomLeft(), area.bottomRight()),
          QRect(area.topLeft(), area.bottomLeft()), QRect(area.topRight(), area.bottomRight())})
        closed.push_back(double(ink.count(side)) / (side.width() * side.height()));
    std::sort(closed.begin(), closed.end());
    if (closed[1] < 0.5 || closed[3] < 0.8)
        throw noOuterWall();
    const Grid grid = mesh.grid();
    const auto middle = [](const Lattice &lattice, int index) {
        return int(lattice.line(index) + lattice.pitch / 2);
    };
    std::vector<int> columns(grid.width());
    for (int x = 0; x < grid.width(); ++x)
        columns[x] = middle(mesh.columns, x);
    QList<Square> squares = walledSquares(grid);
    for (int y = 0; y < grid.height(); ++y) {
        const std::uint8_t *row = ink.row(middle(mesh.rows, y));
        std::transform(columns.begin(), columns.end(), &squares[grid.cellAt(0, y)],
                       [row](int x) { return Square({}, 1 - row[x]); });
    }
    const Maze maze = Maze::fromBlocks(grid, std::move(squares));
    return {maze,
            mesh.columns.pitch == 1 ? Text::tr("Each pixel is taken as a cell.")
                                    : Text::tr("Each block of %1 pixels is taken as a cell.")
                                          .arg(qRound(mesh.columns.pitch)),
            {endsAtMarks(ink, mesh, maze), endsAtOpenings(maze)}};
}

/// Reads walls off the lines of a mesh, and keeps count of where the maze that it understood, drawn
/// again, would differ from the picture.
class DrawnMazeReader
{
public:
    DrawnMazeReader(const Ink &ink, const Mesh &mesh)
        : m_ink(ink)
        , m_mesh(mesh)
        , m_grid(mesh.grid())
    {
    }

    Sighting read(const Progress &progress)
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
            {endsAtMarks(m_ink, m_mesh, built.maze), endsAtGaps(built.gaps)}};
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
        const Lattice &along = isHorizontal ? m_mesh.columns : m_mesh.rows;
        const Lattice &across = isHorizontal ? m_mesh.rows : m_mesh.columns;
        const auto [from, to] = between(along, index);
        const int middle = int(across.line(line));
        const int reach = int(across.pitch - across.thickness >= 3);
        int covered = 0;
        for (int i = from; i < to; ++i) {
            bool isCovered = false;
            for (int j = middle - reach; j <= middle + reach; ++j)
                isCovered = isCovered || (isHorizontal ? m_ink.isWall(i, j) : m_ink.isWall(j, i));
            covered += int(isCovered);
        }
        m_unclearWalls += int(covered * 3 > to - from && covered * 3 < 2 * (to - from));
        return covered * 2 < to - from;
    }

    bool isSolid(int x, int y)
    {
        const auto [left, right] = between(m_mesh.columns, x);
        const auto [top, bottom] = between(m_mesh.rows, y);
        const qint64 pixels = qint64(right - left) * (bottom - top);
        const qint64 inked = m_ink.count({left, top, right - left, bottom - top});
        m_blottedCells += int(inked * 12 > pixels && inked < pixels);
        return inked == pixels;
    }

    const Ink &m_ink;
    Mesh m_mesh;
    Grid m_grid;
    qint64 m_unclearWalls = 0;
    qint64 m_blottedCells = 0;
};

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
bool wallsLeave(const Ink &ink, const QRect &area)
{
    const QRect ring = area.adjusted(-2, -2, 2, 2);
    for (const auto &[from, along] : {std::pair(ring.topLeft(), Direction::East),
                                      {ring.topRight(), Direction::South},
                                      {ring.bottomRight(), Direction::West},
                                      {ring.bottomLeft(), Direction::North}}) {
        int crossings = 0;
        for (QPoint at = from + stepOf(along), before = from; ring.contains(at);
             before = std::exchange(at, at + stepOf(along)))
            crossings += int(ink.isWall(at.x(), at.y()) && !ink.isWall(before.x(), before.y()));
        if (crossings > 2)
            return true;
    }
    return false;
}

/// Whether the picture has a dark margin, which suggests light walls.
bool hasDarkMargin(const QImage &image)
{
    const auto isDark = [&](int x, int y) {
        return qGray(image.pixel(x, y)) < 128 && image.pixelColor(x, y).alpha() > 127;
    };
    bool allDark = image.width() > 4 && image.height() > 4;
    for (int x = 0; x < image.width() && allDark; ++x)
        allDark = isDark(x, 1) && isDark(x, image.height() - 2);
    for (int y = 0; y < image.height() && allDark; ++y)
        allDark = isDark(1, y) && isDark(image.width() - 2, y);
    return allDark;
}

/// The decoders of these formats fill in what is missing, and do not say so.
bool isCutOff(const QByteArray &format, const QByteArray &bytes)
{
    if (format == "jpeg")
        return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
    if (format == "gif")
        return !bytes.right(16).contains(QByteArrayView("\0;", 2));
    return format == "bmp" && qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
}

/// What lies inside a frame round an area, or beside a rule along it. Empty if there is neither.
QRect insideFrame(const Ink &ink, const QRect &area)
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
            isLine = ink.count(edge) * 10 > qint64(edge.width()) * edge.height() * 9;
        }
        if (rest.isValid() && ink.count(edgeOf(rest, side)) == 0)
            return rest;
    }
    const bool isClear =
        framed.isValid()
        && std::all_of(allDirections.begin(), allDirections.end(),
                       [&](Direction side) { return ink.count(edgeOf(framed, side)) == 0; });
    return isClear ? framed : QRect();
}

Sighting readInkWithin(const Ink &ink, const QRect &window, const Progress &progress)
{
    const QRect all = ink.bounds(window, 0);
    if (Runs(ink, all, Qt::Horizontal).areSingleBlocks(1)
        && Runs(ink, all, Qt::Vertical).areSingleBlocks(1))
        return readBlocks(
            ink, all, {{double(all.left()), 1, all.width()}, {double(all.top()), 1, all.height()}});

    // Titles and arrows lie outside the first and last lines that are mostly wall.
    const QRect area = ink.bounds(all, borderShare);
    if (ink.count(area) * 10 < ink.count(all) * 7 || wallsLeave(ink, area))
        throw noOuterWall();
    const Runs across(ink, area, Qt::Horizontal);
    const Runs down(ink, area, Qt::Vertical);
    std::optional<Lattice> columns = across.wallLattice();
    std::optional<Lattice> rows = down.wallLattice();
    std::optional<Sighting> reading;
    std::optional<QString> failure = notOnAGrid().message();
    if (columns && rows) {
        assumeSquareCells(*columns, *rows);
        assumeSquareCells(*rows, *columns);
        failure = failureOf([&] {
            reading = DrawnMazeReader(ink, {*columns, *rows}).read(progress);
        });
    }
    if (reading)
        return *reading;

    columns = across.blockLattice();
    rows = down.blockLattice();
    const bool isSquare = columns && rows && std::abs(columns->pitch / rows->pitch - 1) < 0.1;
    if (!isSquare || !across.areSingleBlocks(columns->pitch) || !down.areSingleBlocks(rows->pitch)
        || std::min(columns->cells, rows->cells) < 3)
        throw Error(*failure);
    return readBlocks(ink, area, {*columns, *rows});
}

/// Tries the innermost frame first. A maze whose walls all stand clear of its outer wall looks
/// framed too, but then no maze is found inside.
Sighting readInk(const Ink &ink, const Progress &progress)
{
    QList<QRect> windows{QRect({}, ink.size())};
    constexpr qsizetype mostFrames = 6;
    while (windows.size() <= mostFrames) {
        const QRect inside = insideFrame(ink, ink.bounds(windows.first(), borderShare));
        if (inside.isEmpty() || ink.count(inside) == 0)
            break;
        windows.prepend(inside);
    }
    Sighting seen;
    while (windows.size() > 1) {
        if (!failureOf([&] { seen = readInkWithin(ink, windows.takeFirst(), progress); }))
            return seen;
    }
    return readInkWithin(ink, windows.first(), progress);
}

} // namespace

std::optional<QImage> loadPicture(QIODevice &device)
{
    QImageReader reader(&device);
    const QByteArray format = reader.format();
    if (format != "png" && format != "gif" && format != "jpeg"
        && (format != "bmp" || !device.peek(30).contains('\0')))
        return std::nullopt;

    // The reader has a limit of its own, but it is lower than a maze's and its message is vague.
    const QSize size = reader.size();
    const qint64 pixels = qint64(size.width()) * size.height();
    if (pixels > mostPixels)
        throw Error(Text::tr("The picture has %1 pixels, and at most %2 can be read.")
                        .arg(Text::size(size), Text::number(mostPixels)));
    requireMemory(pixels * (reader.imageFormat() == QImage::Format_Mono ? 2 : 6));
    QImageReader::setAllocationLimit(int(mostPixels * 8 >> 20));
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull() || (device.seek(0) && isCutOff(format, device.readAll())))
        throw Error(Text::tr("The picture is damaged or cut off."));
    return image;
}

Reading readPicture(const QImage &image, const ReadOptions &options, const Progress &progress)
{

    const QStringList shades{QStringLiteral("dark"), QStringLiteral("light")};
    const QString wanted = options.wall.toLower();
    if (!wanted.isEmpty() && !shades.contains(wanted))
        throw Error(Text::tr("The wall of a picture is “dark” or “light”."));

    const QStringList likeliestFirst =
        hasDarkMargin(image) ? QStringList{shades.last(), shades.first()} : shades;
    std::optional<QString> firstFailure;
    for (const QString &shade : wanted.isEmpty() ? likeliestFirst : QStringList{wanted}) {
        Sighting seen;
        const std::optional<QString> failure = failureOf([&] {
            seen =
                readInk(Ink(image, shade == shades.first() ? Ink::Walls::Dark : Ink::Walls::Light,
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
