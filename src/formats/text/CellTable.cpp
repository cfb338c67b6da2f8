#include "formats/text/CellTable.h"

#include "core/Limits.h"
#include "formats/WallPlan.h"

namespace {

/// The sides in the order of the columns, if the line is the header.
std::optional<NeighbourOrder> sidesIn(const Line &line)
{
    std::string letters(line.text.substr(0, 60));
    std::erase_if(letters, [](char symbol) { return isOneOf(symbol, " \t,;\"'"); });
    return letters.starts_with("CELL") && letters.size() == 8
               ? NeighbourOrder::fromLetters(letters.substr(4))
               : std::nullopt;
}

Lines::const_iterator headerOf(const Lines &lines)
{
    const auto end = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 10);
    const auto header = std::find_if(lines.begin(), end, sidesIn);
    return header == end ? lines.end() : header;
}

} // namespace

bool isCellTable(const MazeText &text)
{
    return headerOf(text.lines()) != text.lines().end();
}

Candidate readCellTable(const MazeText &text)
{
    const auto header = headerOf(text.lines());
    const NeighbourOrder sides = *sidesIn(*header);
    std::vector<std::tuple<qint64, qint64, DirectionSet>> cells;
    qint64 width = 0;
    qint64 height = 0;
    for (const Line &line : std::span(header + 1, text.lines().end())) {
        QByteArray fields(line.text.data(), qsizetype(line.text.size()));
        const std::vector<qint64> numbers =
            numbersIn(fields.replace('(', ' ').replace(')', ' ').replace(".0", "").toStdString());
        if (numbers.empty() && std::ssize(cells) == width * height)
            continue;
        if (numbers.size() != 6 || std::min(numbers[0], numbers[1]) < 1
            || *std::max_element(numbers.begin() + 2, numbers.end()) > 1)
            throw line.error(Text::tr("It is not a cell “(row, column)” from 1, with 0 or 1 for "
                                      "each of its four sides."));
        DirectionSet open;
        for (std::size_t side = 0; side < allDirections.size(); ++side)
            open = numbers[2 + side] == 1 ? open | sides.begin()[side] : open;
        cells.emplace_back(numbers[1] - 1, numbers[0] - 1, open);
        width = std::max(width, numbers[1]);
        height = std::max(height, numbers[0]);
    }
    const Grid grid = checkedGrid(width, height);
    const auto cutOff = [&](qint64 listed) {
        return Error(Text::tr("It lists only %1 of the %2 cells. It may be cut off.")
                         .arg(Text::number(listed), Text::number(grid.cellCount())));
    };
    if (std::ssize(cells) < grid.cellCount())
        throw cutOff(std::ssize(cells));

    WallPlan plan(grid);
    std::vector<bool> isListed(grid.cellCount());
    for (const auto &[x, y, open] : cells) {
        plan.set(grid.cellAt(int(x), int(y)), CellData(open));
        isListed[grid.cellAt(int(x), int(y))] = true;
    }
    if (const qint64 listed = std::count(isListed.begin(), isListed.end(), true);
        listed < grid.cellCount())
        throw cutOff(listed);
    Candidate candidate = std::move(plan).build();
    // pyamaze never opens its outer wall.
    if (!candidate.gaps.isEmpty())
        throw text.lines().back().error(
            Text::tr("The maze ends here without its outer wall. The file may be cut off."));
    return candidate;
}
