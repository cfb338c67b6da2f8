#include "formats/NativeFormat.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "core/Shapes.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace {

/// As in PNG, the first byte and the line ends show when a transfer has treated the file as text.
constexpr QByteArrayView nativeMagic("\x89MAZE\r\n\x1A");
/// A plain maze of squares is still written as version 1, which every release reads.
constexpr quint16 plainVersion = 1;
constexpr quint16 nativeVersion = 2;
constexpr auto sumAlgorithm = QCryptographicHash::Md5;
constexpr qsizetype sumSize = 16;

qint64 packedSize(qint64 cells, int bits)
{
    return (cells * bits + 7) / 8;
}

/// `bits` bits for each cell, from the low end of each byte.
template<int bits, typename Value>
QByteArray packed(std::span<const CellData> cellData, Value valueOf)
{
    constexpr std::size_t perByte = 8 / bits;
    QByteArray bytes(packedSize(qint64(cellData.size()), bits), 0);
    char *out = bytes.data();
    const auto pack = [&](std::size_t first, std::size_t count) {
        unsigned byte = 0;
        for (std::size_t i = 0; i < count; ++i)
            byte |= unsigned(valueOf(cellData[first + i])) << (i * bits);
        out[first / perByte] = char(byte);
    };
    std::size_t first = 0;
    for (; first + perByte <= cellData.size(); first += perByte)
        pack(first, perByte);
    if (first < cellData.size())
        pack(first, cellData.size() - first);
    return bytes;
}

unsigned unpacked(const char *bytes, int bits, qint64 index)
{
    return uchar(bytes[index * bits / 8]) >> (index * bits % 8) & ((1U << bits) - 1);
}

Error damaged()
{
    return Error(Text::tr("The file is damaged or cut off."));
}

Maze unpackedMaze(const Grid &grid, const char *passages, int costBits, const Progress &progress)
{
    const char *costs = passages + packedSize(grid.cellCount(), 2);
    QList<CellData> cellData = walledCells(grid);
    CellData *data = cellData.data();
    const std::vector<CellData> outside(grid.width());
    bool isUnsound = false;
    for (int y = 0; y < grid.height(); ++y, data += grid.width()) {
        progress.report(y, grid.height());
        const CellData *above = y > 0 ? data - grid.width() : outside.data();
        const qint64 first = grid.cellAt(0, y);
        unsigned before = 0;
        for (int x = 0; x < grid.width(); ++x) {
            const unsigned own = unpacked(passages, 2, first + x);
            const int cost = costBits == 0 ? 1 : int(unpacked(costs, costBits, first + x));
            const auto exits =
                DirectionSet::fromBits(unsigned(above[x].exits().contains(Direction::South))
                                       | own << 1 | (before & 1U) << 3);
            isUnsound |=
                cost > CellData::highestCost || (cost == CellData::solidCost && !exits.isEmpty());
            data[x] = CellData(exits, cost);
            before = own;
        }
        isUnsound |= (before & 1U) != 0;
    }
    if (isUnsound || std::any_of(data - grid.width(), data, [](CellData last) {
            return last.exits().contains(Direction::South);
        }))
        throw damaged();
    return {grid, std::move(cellData)};
}

/// Version 2 has a byte of exits for each cell.
Maze shapedMaze(const Grid &grid, const char *exits, int costBits, const Progress &progress)
{
    Maze maze(grid);
    const Cell count = grid.cellCount();
    for (Cell cell = 0; cell < count; ++cell) {
        const int cost = costBits == 0 ? 1 : int(unpacked(exits + count, costBits, cell));
        if (cost > CellData::highestCost || uchar(exits[cell]) >> grid.sideCount() != 0)
            throw damaged();
        maze.setCell(cell, DirectionSet::fromBits(uchar(exits[cell]), mostSides), cost);
    }
    for (Cell cell = 0; cell < count; ++cell) {
        if (cell % 65536 == 0)
            progress.report(cell, count);
        const DirectionSet open = maze.exits(cell);
        const bool isTunnel = cell >= grid.surfaceCount() && !maze.isSolid(cell);
        if ((maze.isSolid(cell) && !open.isEmpty())
            || !(open - grid.inward(grid.pointOf(cell))).isEmpty()
            || (isTunnel
                && (open.count() != 2 || !open.contains(opposite(open.first()))
                    || open != DirectionSet::all() - maze.exits(grid.surfaceOf(cell)))))
            throw damaged();
        for (const Direction side : open) {
            const Cell next = maze.neighbour(cell, side);
            const Direction back = grid.wayBack(cell, side);
            if (!maze.exits(next).contains(back)
                || (next < grid.surfaceCount() && maze.neighbour(next, back) != cell)
                || (isTunnel && next >= grid.surfaceCount()))
                throw damaged();
        }
    }
    return maze;
}

Shape shapeNamed(const QByteArray &id, quint16 version)
{
    for (int shape = 0; shape <= int(version == plainVersion ? Shape::Square : Shape::Weave);
         ++shape) {
        if (id == infoOf(Shape(shape)).id)
            return Shape(shape);
    }
    throw Error(Text::tr("Its cells have the shape “%1”, which needs a newer Mazerace.")
                    .arg(QString::fromLatin1(id.left(20))));
}

} // namespace

bool isNativeMaze(const QByteArray &opening)
{
    return opening.startsWith(nativeMagic.first(5));
}

Reading readNativeMaze(const QByteArray &bytes, const Progress &progress)
{
    QDataStream in(bytes);
    quint16 version = 0;
    in.skipRawData(nativeMagic.size());
    in >> version;
    if (bytes.startsWith(nativeMagic) && version > nativeVersion)
        throw Error(Text::tr("It is in version %1 of the .maze format, from a newer Mazerace. This "
                             "one reads up to version %2.")
                        .arg(version)
                        .arg(nativeVersion));
    if (version < plainVersion || version > nativeVersion || bytes.size() < sumSize
        || QCryptographicHash::hash(QByteArrayView(bytes).chopped(sumSize), sumAlgorithm)
               != bytes.last(sumSize))
        throw damaged();

    QByteArray shape;
    QByteArray code;
    quint32 width = 0;
    quint32 height = 0;
    quint8 costBits = 0;
    quint32 goalCount = 0;
    bool isOutlined = false;
    const bool isPlain = version == plainVersion;
    in >> shape >> code >> width >> height >> costBits;
    if (!isPlain)
        in >> isOutlined;
    in >> goalCount;
    const Grid grid = checkedGrid(width, height, shapeNamed(shape, version));
    const qint64 cellsAt = in.device()->pos() + 4 * (qint64(goalCount) + 1);
    if (goalCount == 0 || (costBits != 0 && costBits != 1 && costBits != 4)
        || cellsAt + packedSize(grid.cellCount(), isPlain ? 2 : 8)
                   + packedSize(grid.cellCount(), costBits) + sumSize
               != bytes.size())
        throw damaged();

    requireMemory(grid.cellCount());
    Reading reading{(isPlain ? unpackedMaze : shapedMaze)(grid, bytes.constData() + cellsAt,
                                                          costBits, progress),
                    {},
                    QString::fromLatin1(code)};
    reading.maze.setOutlined(isOutlined || grid.hasTunnels());
    QList<Cell> ends(qsizetype(goalCount) + 1);
    for (Cell &end : ends) {
        in >> end;
        if (end < 0 || end >= grid.surfaceCount() || reading.maze.isSolid(end))
            throw damaged();
    }
    reading.maze.setStart(ends.takeFirst());
    reading.maze.setGoals(ends);
    return reading;
}

void writeNativeMaze(QIODevice &device, const Maze &maze, const QString &code,
                     const Progress &progress)
{
    const quint8 costBits = maze.hasTerrain() ? 4 : maze.hasSolidCells() ? 1 : 0;
    QByteArray header = nativeMagic.toByteArray();
    QDataStream out(&header, QIODevice::Append);
    const bool isPlain = maze.grid().isSquare() && !maze.isOutlined();
    out << (isPlain ? plainVersion : nativeVersion);
    for (const QByteArray &text : {QByteArray(infoOf(maze.grid().shape()).id), code.toLatin1()})
        out.writeBytes(text.constData(), uint(text.size()));
    out << quint32(maze.grid().width()) << quint32(maze.grid().height()) << costBits;
    if (!isPlain)
        out << maze.isOutlined();
    out << quint32(maze.goals().size()) << maze.start();
    for (const Cell goal : maze.goals())
        out << goal;

    QCryptographicHash sum(sumAlgorithm);
    const auto write = [&](const QByteArray &bytes) {
        sum.addData(bytes);
        device.write(bytes);
    };
    const auto writeAll = [&](auto pack) {
        constexpr std::size_t batch = 1 << 20;
        const std::span<const CellData> cellData = maze.cellData();
        for (std::size_t first = 0; first < cellData.size(); first += batch) {
            progress.report(qint64(first), qint64(cellData.size()));
            write(pack(cellData.subspan(first, std::min(batch, cellData.size() - first))));
        }
    };
    write(header);
    writeAll([&](auto cellData) {
        if (!isPlain) {
            QByteArray exits(qsizetype(cellData.size()), 0);
            for (auto cell = Cell(cellData.data() - maze.cellData().data()); char &byte : exits)
                byte = char(maze.exits(cell++).bits());
            return exits;
        }
        return packed<2>(cellData, [](CellData data) { return data.exits().bits() >> 1 & 3U; });
    });
    if (costBits > 0)
        writeAll([&](auto cellData) {
            return costBits == 1 ? packed<1>(cellData, std::mem_fn(&CellData::cost))
                                 : packed<4>(cellData, std::mem_fn(&CellData::cost));
        });
    device.write(sum.result());
}
