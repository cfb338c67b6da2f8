#include "formats/text/WallBits.h"

#include "core/Limits.h"
#include "formats/WallPlan.h"
#include "formats/text/StatedEnds.h"

#include <bitset>

namespace {

using BitRows = std::vector<std::string>;
using Meaning = std::array<DirectionSet, 16>; ///< the open sides for each number

/// Empty unless the line is all hex digits, or all fields from 0 to 15.
std::string numbersOfRow(std::string_view text)
{
    constexpr std::string_view separators = " \t,;[]{}\"";
    constexpr std::string_view hex = "0123456789ABCDEF";
    text = withoutIndent(text);
    const bool hasFields = text.find_first_of(separators) != std::string_view::npos;
    std::string row;
    bool isInField = false;
    for (const char symbol : text) {
        const std::size_t digit = hex.find(symbol);
        if (digit == std::string_view::npos && !isOneOf(symbol, separators))
            return {};
        if (digit != std::string_view::npos && hasFields && isInField)
            row.back() = char(row.back() * 10 + digit);
        else if (digit != std::string_view::npos)
            row += char(digit);
        if (!row.empty() && uchar(row.back()) > 15)
            return {};
        isInField = digit != std::string_view::npos;
    }
    return row;
}

bool fits(const BitRows &rows, const Meaning &open)
{
    using enum Direction;
    const Grid grid = checkedGrid(std::ssize(rows.front()), std::ssize(rows));
    int gaps = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const DirectionSet here = open[rows[y][x]];
            gaps += (here - grid.inward({x, y})).count();
            if (gaps > 2 || (x > 0 && here.contains(West) != open[rows[y][x - 1]].contains(East))
                || (y > 0 && here.contains(North) != open[rows[y - 1][x]].contains(South)))
                return false;
        }
    }
    return true;
}

std::optional<Meaning> meaningOf(const BitRows &rows)
{
    for (const NeighbourOrder order : NeighbourOrder::all()) {
        for (const unsigned openBit : {0U, 1U}) {
            Meaning open;
            for (unsigned number = 0; number < open.size(); ++number) {
                for (unsigned bit = 0; bit < 4; ++bit)
                    open[number] = (number >> bit & 1U) == openBit
                                       ? open[number] | order.begin()[bit]
                                       : open[number];
            }
            if (fits(rows, open))
                return open;
        }
    }
    return std::nullopt;
}

/// The first lines that have the same number of cells. None, where they are plainly a matrix of
/// wall and floor.
BitRows rowsFrom(std::span<const Line> lines, const Progress &progress)
{
    BitRows rows;
    std::bitset<16> used;
    for (const Line &line : lines) {
        progress.report(std::ssize(rows), std::ssize(lines));
        std::string row = numbersOfRow(line.text);
        if (row.size() < 2 || (!rows.empty() && row.size() != rows.front().size())
            || isOneOf(',', line.text) != isOneOf(',', lines.front().text))
            break;
        for (const char number : row)
            used.set(number);
        rows.push_back(std::move(row));
        if (rows.size() == 3 && (used >> 2).none())
            return {};
    }
    const bool isVaried = (used >> 10).any() || (used.count() >= 4 && (used >> 4).any());
    return rows.size() >= 2 && isVaried ? rows : BitRows();
}

} // namespace

std::optional<Candidate> readWallBits(const MazeText &text, const Progress &progress)
{
    constexpr std::size_t mostTitleLines = 8;
    const Lines &lines = text.lines();
    for (std::size_t first = 0; first < std::min(lines.size(), mostTitleLines);) {
        const BitRows rows = rowsFrom(std::span(lines).subspan(first), progress);
        const std::optional<Meaning> open = rows.empty() ? std::nullopt : meaningOf(rows);
        if (!open) {
            first += std::max<std::size_t>(1, rows.size());
            continue;
        }
        const Grid grid = checkedGrid(std::ssize(rows.front()), std::ssize(rows));
        WallPlan plan(grid);
        for (Cell cell = 0; const std::string &row : rows) {
            for (const char number : row)
                plan.set(cell++, CellData((*open)[number]));
        }
        Candidate candidate = std::move(plan).build();
        candidate.notes.append(
            Text::tr("The bits of each number are taken as the sides of a cell."));
        readStatedEnds(lines, lines[first].number, lines[first + rows.size() - 1].number, grid,
                       candidate);
        // A-Maze-ing's entry and exit are x,y from 0, which is the first meaning.
        if (std::ssize(withoutIndent(lines[first].text)) == grid.width())
            candidate.stated = candidate.stated.mid(0, 1);
        return candidate;
    }
    return std::nullopt;
}
