#include "formats/text/LineArt.h"

#include "core/Limits.h"

#include <functional>
#include <numeric>

namespace {

using Arms = std::array<DirectionSet, 256>;

/// The ways in which each symbol's lines leave it.
Arms armsOfSymbols(const SymbolTable &symbols)
{
    // By the bits of a DirectionSet.
    constexpr std::array<QStringView, 16> glyphs{u"",         u"╵╹",       u"╶╺",       u"└┗╚╰╘╙┕┖",
                                                 u"╷╻",       u"│┃║╽╿",    u"┌┏╔╭╒╓┍┎", u"├┣╠╞╟┝┠",
                                                 u"╴╸",       u"┘┛╝╯╛╜┙┚", u"─━═╼╾",    u"┴┻╩╧╨┷┸",
                                                 u"┐┓╗╮╕╖┑┒", u"┤┫╣╡╢┥┨",  u"┬┳╦╤╥┯┰",  u"┼╋╬╪╫┿╂"};
    Arms arms;
    for (int code = 128; code < 256; ++code) {
        for (unsigned bits = 1; bits < glyphs.size(); ++bits)
            arms[code] = glyphs[bits].contains(symbols.nameOf(char(code)))
                             ? DirectionSet::fromBits(bits)
                             : arms[code];
    }
    return arms;
}

char symbolAt(const Line &line, int column)
{
    return column >= 0 && column < std::ssize(line.text) ? line.text[column] : ' ';
}

/// Evenly spaced columns or lines that hold all those which are added.
struct Spread
{
    int first = -1;
    int last = -1;
    int pitch = 0;

    void add(int place)
    {
        pitch = first < 0 ? 0 : std::gcd(pitch, place - first);
        first = first < 0 ? place : std::min(first, place);
        last = std::max(last, place);
    }
    int cells() const { return pitch == 0 ? 0 : (last - first) / pitch; }
    int at(int index) const { return first + index * pitch; }
};

/// Without posts, only walls show how large the cells are.
void requireInnerWalls(const Spread &spread, int widestCell)
{
    if (spread.cells() == 1 && spread.pitch > widestCell)
        throw Error(Text::tr("It has too few inner walls to show how large its cells are."));
}

/// Post-and-wall text that is being drawn, with two columns and two lines a cell.
class PostDrawing
{
public:
    explicit PostDrawing(const Grid &grid)
        : m_rows(2 * std::size_t(grid.height()) + 1,
                 std::string(2 * std::size_t(grid.width()) + 1, ' '))
    {
        for (std::size_t row = 0; row < m_rows.size(); row += 2) {
            for (std::size_t column = 0; column < m_rows[row].size(); column += 2)
                m_rows[row][column] = '+';
        }
    }

    void addNorthWall(int x, int y) { m_rows[2 * y][2 * x + 1] = '-'; }
    void addWestWall(int x, int y) { m_rows[2 * y + 1][2 * x] = '|'; }
    void addMark(int x, int y, char symbol)
    {
        char &place = m_rows[2 * y + 1][2 * x + 1];
        place = isLetter(place) ? place : symbol;
    }

    /// `numberOf` gives the line of the file that a row of posts comes from.
    Lines finish(MazeText &text, const std::function<int(int)> &numberOf)
    {
        Lines lines;
        for (int row = 0; row < std::ssize(m_rows); ++row)
            lines.push_back({text.keep(std::move(m_rows[row])), numberOf((row + 1) / 2)});
        return lines;
    }

private:
    std::vector<std::string> m_rows;
};

std::optional<Lines> redrawBoxes(MazeText &text)
{
    using enum Direction;
    const Arms arms = armsOfSymbols(text.symbols());
    if (std::all_of(arms.begin(), arms.end(), std::mem_fn(&DirectionSet::isEmpty)))
        return std::nullopt;
    const Lines &lines = text.lines();
    Spread columns;
    Spread rows;
    qint64 strokes = 0;
    qint64 others = 0;
    for (int row = 0; row < std::ssize(lines); ++row) {
        for (int column = 0; column < std::ssize(lines[row].text); ++column) {
            const DirectionSet here = arms[uchar(lines[row].text[column])];
            strokes += int(!here.isEmpty());
            others += int(here.isEmpty() && lines[row].text[column] != ' ' && strokes > 0);
            if (here.contains(North) || here.contains(South))
                columns.add(column);
            if (here.contains(East) || here.contains(West))
                rows.add(row);
        }
    }
    if (others > strokes || columns.cells() == 0 || rows.cells() == 0)
        return std::nullopt;
    requireInnerWalls(columns, 4);
    requireInnerWalls(rows, 2);

    const Grid grid = checkedGrid(columns.cells(), rows.cells());
    const auto has = [&](int row, int column, Direction arm) {
        return arms[uchar(symbolAt(lines[row], column))].contains(arm);
    };
    PostDrawing drawing(grid);
    for (int y = 0; y <= grid.height(); ++y) {
        for (int x = 0; x <= grid.width(); ++x) {
            const int row = rows.at(y);
            const int column = columns.at(x);
            if (x < grid.width() && has(row, column + (columns.pitch + 1) / 2, West)
                && has(row, column + columns.pitch / 2, East))
                drawing.addNorthWall(x, y);
            if (y < grid.height() && has(row + (rows.pitch + 1) / 2, column, North)
                && has(row + rows.pitch / 2, column, South))
                drawing.addWestWall(x, y);
        }
    }
    for (int row = rows.first; row <= rows.last; ++row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            if (const char symbol = symbolAt(lines[row], column);
                symbol != ' ' && arms[uchar(symbol)].isEmpty())
                drawing.addMark(
                    std::min((column - columns.first) / columns.pitch, grid.width() - 1),
                    std::min((row - rows.first) / rows.pitch, grid.height() - 1), symbol);
        }
    }
    return drawing.finish(text, [&](int y) { return lines[rows.at(y)].number; });
}

/// The top line and the rows, each of which has its floor as underscores.
Lines underscoredLines(const Lines &lines)
{
    const auto isTop = [](const Line &line) {
        return isOneOf('_', line.text)
               && line.text.find_first_not_of("_ \t.,") == std::string_view::npos;
    };
    const auto isRow = [](const Line &line) { return isOneOf('|', line.text); };
    const auto top =
        std::adjacent_find(lines.begin(), lines.end(), [&](const Line &above, const Line &below) {
            return isTop(above) && isRow(below);
        });
    if (top == lines.end())
        return {};
    return {top, std::find_if_not(top + 1, lines.end(), isRow)};
}

std::optional<Lines> redrawUnderscores(MazeText &text)
{
    if (!holdsForMost(text.lines(), [](std::string_view line) { return isOneOf('|', line); })
        && text.lines().size() > 12)
        return std::nullopt;
    const Lines lines = underscoredLines(text.lines());
    Spread columns;
    for (const Line &line : lines) {
        for (std::size_t column = 0;
             (column = line.text.find('|', column)) != std::string_view::npos; ++column)
            columns.add(int(column));
    }
    if (columns.pitch < 2)
        return std::nullopt;
    requireInnerWalls(columns, 3);
    // Some give a cell two lines, of which the upper has only bars and marks.
    bool isTall = columns.pitch > 2 && lines.size() % 2 == 1;
    for (std::size_t row = 1; row < lines.size(); row += 2)
        isTall = isTall && !isOneOf('_', lines[row].text);
    const int height = isTall ? 2 : 1;

    const Grid grid = checkedGrid(columns.cells(), (std::ssize(lines) - 1) / height);
    PostDrawing drawing(grid);
    for (int row = 0; row < std::ssize(lines); ++row) {
        const int y = (row + height - 1) / height - 1;
        for (int column = columns.first; column <= columns.last; ++column) {
            const int x = (column - columns.first) / columns.pitch;
            const char symbol = symbolAt(lines[row], column);
            if (symbol == '|')
                drawing.addWestWall(x, y);
            else if (symbol == '_' && column != columns.at(x))
                drawing.addNorthWall(x, y + 1);
            if (isOneOf(symbol, "|_ \t") || row == 0
                || (column == columns.at(x) && isOneOf(symbol, ".,")))
                continue;
            drawing.addMark(std::min(x, grid.width() - 1), y, symbol);
            if (columns.pitch == 2 && column != columns.at(x) && y + 1 < grid.height())
                throw lines[row].error(
                    Text::tr("A mark hides whether there is a wall below its cell."));
        }
    }
    return drawing.finish(text, [&](int y) { return lines[std::size_t(y) * height].number; });
}

} // namespace

std::optional<Lines> redrawnWithPosts(MazeText &text)
{
    std::optional<Lines> boxes = redrawBoxes(text);
    return boxes ? boxes : redrawUnderscores(text);
}
