#include "formats/text/MovingAiMap.h"

#include "core/Limits.h"

#include <QIODevice>

namespace {

using LineIterator = std::vector<Line>::const_iterator;

/// Where a line that begins with `word` is among the first few, or the end.
LineIterator findKeyword(const Lines &lines, std::string_view word)
{
    const auto headerEnd = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 40);
    const auto found = std::find_if(lines.begin(), headerEnd, [&](const Line &line) {
        const std::string_view text = withoutIndent(line.text);
        return text.starts_with(word)
               && (word == "TYPE"  ? text.ends_with("OCTILE")
                   : word == "MAP" ? text == word
                                   : numbersIn(text.substr(word.size())).size() == 1);
    });
    return found == headerEnd ? lines.end() : found;
}

qint64 headerNumber(const Lines &lines, std::string_view word)
{
    const auto line = findKeyword(lines, word);
    if (line == lines.end())
        throw Error(Text::tr("A Moving AI map begins with the lines “type octile”, “height H”, "
                             "“width W” and “map”."));
    return word == "MAP" ? line - lines.begin()
                         : numbersIn(withoutIndent(line->text).substr(word.size())).front();
}

bool isMadeOfBlocks(const Maze &maze)
{
    const Grid &grid = maze.grid();
    if (maze.isKnownPerfect()
        || (!maze.hasSolidCells() && std::min(grid.width(), grid.height()) == 1))
        return false;
    const Maze opened = Maze::fromBlocks(grid, {maze.cellData().begin(), maze.cellData().end()});
    return std::equal(maze.cellData().begin(), maze.cellData().end(), opened.cellData().begin());
}

} // namespace

bool isMovingAiMap(const MazeText &text)
{
    return findKeyword(text.lines(), "TYPE") != text.lines().end();
}

Candidate readMovingAiMap(MazeText &text, const Progress &progress)
{
    constexpr std::string_view free = ".GS";
    constexpr std::string_view all = ".GS@OTW";
    const Lines &lines = text.lines();
    const Grid grid = checkedGrid(headerNumber(lines, "WIDTH"), headerNumber(lines, "HEIGHT"));
    const auto rows = std::span(lines).subspan(headerNumber(lines, "MAP") + 1);
    if (std::ssize(rows) < grid.height())
        throw lines.back().error(
            Text::tr("The file ends after %1 of its %2 rows. It may be cut off.")
                .arg(rows.size())
                .arg(grid.height()));
    for (const Line &line : rows.first(grid.height())) {
        if (const auto length = std::ssize(withoutIndent(line.text)); length != grid.width())
            throw line.error(Text::tr("The row has %1 cells, but the width is %2.")
                                 .arg(length)
                                 .arg(grid.width()));
    }
    if (std::ssize(rows) > grid.height()
        && withoutIndent(rows[grid.height()].text).find_first_not_of(all) == std::string_view::npos)
        throw rows[grid.height()].error(
            Text::tr("There are more rows than the height of %1.").arg(grid.height()));

    std::array<CellData, 256> dataOf;
    dataOf.fill(CellData({}, CellData::highestCost));
    for (const char symbol : all)
        dataOf[uchar(symbol)] = isOneOf(symbol, free) ? CellData() : CellData::solid();
    QList<CellData> cellData = walledCells(grid);
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        const std::string_view row = withoutIndent(rows[y].text);
        CellData *first = &cellData[grid.cellAt(0, y)];
        CellData *last = std::transform(row.begin(), row.end(), first,
                                        [&](char symbol) { return dataOf[uchar(symbol)]; });
        if (const CellData *unknown = std::find(first, last, dataOf[0]); unknown != last)
            throw rows[y].error(Text::tr("%1 is not a symbol of Moving AI maps.")
                                    .arg(text.symbols().listOf(row.substr(unknown - first, 1))));
    }
    return {Maze::fromBlocks(grid, std::move(cellData))};
}

void writeMovingAiMap(QIODevice &device, const Maze &maze, const Progress &progress)
{
    const Grid &grid = maze.grid();
    const bool expands = !isMadeOfBlocks(maze);
    const QSize size = expands ? grid.size() * 2 + QSize(1, 1) : grid.size();
    if (const auto problem = failureOf([&] { checkedGrid(size.width(), size.height()); }))
        throw Error(Text::tr("In a Moving AI map each wall takes a cell, and this one could not be "
                             "opened again. %1")
                        .arg(*problem));
    device.write(QStringLiteral("type octile\nheight %1\nwidth %2\nmap\n")
                     .arg(size.height())
                     .arg(size.width())
                     .toLatin1());
    QByteArray cells = QByteArray(size.width(), '@') + '\n';
    QByteArray below = cells;
    if (expands)
        device.write(below);
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        char *upper = cells.data();
        char *lower = below.data();
        for (int x = 0; x < grid.width(); ++x) {
            const CellData data = maze.dataOf(grid.cellAt(x, y));
            upper[expands ? 2 * x + 1 : x] = ".@"[data.isSolid()];
            if (expands) {
                upper[2 * x + 2] = "@."[data.exits().contains(Direction::East)];
                lower[2 * x + 1] = "@."[data.exits().contains(Direction::South)];
            }
        }
        device.write(cells);
        if (expands)
            device.write(below);
    }
}

QStringList lossesInMovingAiMap(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const bool expands = !isMadeOfBlocks(maze);
    QStringList losses;
    if (maze.hasTerrain())
        losses.append(Text::tr("A Moving AI map cannot hold terrain."));
    const auto inMap = [&](Cell cell) {
        return Text::point(expands ? grid.pointOf(cell) * 2 + QPoint(1, 1) : grid.pointOf(cell));
    };
    losses.append(Text::tr("A Moving AI map cannot hold the ends, which are at %1 and %2 in it.")
                      .arg(inMap(maze.start()), inMap(maze.goals().first())));
    return losses;
}
