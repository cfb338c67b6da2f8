#include "formats/text/Micromouse.h"

#include "core/Limits.h"
#include "formats/EndRules.h"
#include "formats/WallPlan.h"

#include <set>

namespace {

struct NumberedCell
{
    qint64 x;
    qint64 y; ///< from the bottom
    DirectionSet walls;
};

std::optional<NumberedCell> numberedCell(const Line &line)
{
    const std::vector<qint64> numbers = numbersIn(line.text);
    if (numbers.size() != 6 || *std::max_element(numbers.begin() + 2, numbers.end()) > 1)
        return std::nullopt;
    return NumberedCell{
        numbers[0], numbers[1],
        DirectionSet::of(numbers[2] != 0, numbers[3] != 0, numbers[4] != 0, numbers[5] != 0)};
}

Candidate micromouseCandidate(WallPlan plan)
{
    Candidate candidate = std::move(plan).build();
    candidate.gaps.clear();
    candidate.customary = micromouseEnds(candidate.maze.grid());
    return candidate;
}

} // namespace

bool isBinaryMicromouse(const QByteArray &opening)
{
    return std::all_of(opening.begin(), opening.end(), [](char byte) { return uchar(byte) < 16; })
           && std::any_of(opening.begin(), opening.end(),
                          [](char byte) { return !isOneOf(byte, "\t\r\n"); });
}

Candidate readBinaryMicromouse(const QByteArray &bytes)
{
    constexpr int side = 16;
    const Grid grid(side, side);
    if (bytes.size() != grid.cellCount())
        throw Error(Text::tr("It looks like a binary micromouse maze, but those have exactly 256 "
                             "bytes. It may be cut off."));
    WallPlan plan(grid);
    for (int index = 0; index < grid.cellCount(); ++index)
        plan.set(grid.cellAt(index / side, side - 1 - index % side),
                 CellData(DirectionSet::all() - DirectionSet::fromBits(uchar(bytes[index]))));
    return micromouseCandidate(std::move(plan));
}

bool isMicromouseNumbers(const MazeText &text)
{
    // A matrix of six columns repeats its first two. In a tiny file the outer wall must tell.
    const std::size_t sample = std::min<std::size_t>(text.lines().size(), 200);
    std::vector<NumberedCell> cells;
    std::set<std::pair<qint64, qint64>> places;
    for (const Line &line : std::span(text.lines()).first(sample)) {
        if (const std::optional<NumberedCell> cell = numberedCell(line)) {
            cells.push_back(*cell);
            places.emplace(cell->x, cell->y);
        }
    }
    const auto isWalledInFrom = [&](qint64 origin) {
        return places.contains({origin, origin})
               && std::all_of(cells.begin(), cells.end(), [origin](const NumberedCell &cell) {
                      return std::min(cell.x, cell.y) >= origin
                             && (cell.x > origin || cell.walls.contains(Direction::West))
                             && (cell.y > origin || cell.walls.contains(Direction::South));
                  });
    };
    return cells.size() * 2 >= sample && places.size() * 10 >= cells.size() * 9
           && (cells.size() > 8 || isWalledInFrom(0) || (cells.size() > 1 && isWalledInFrom(1)));
}

Candidate readMicromouseNumbers(const MazeText &text)
{
    std::vector<std::pair<NumberedCell, const Line *>> cells;
    const Line *stray = nullptr;
    qint64 width = 0;
    qint64 height = 0;
    qint64 origin = 1; // some programs count from 1
    for (const Line &line : text.lines()) {
        const std::optional<NumberedCell> cell = numberedCell(line);
        if (cell && stray)
            throw stray->error(
                Text::tr("It is not of the form “X Y N E S W”, with 0 or 1 for each wall."));
        if (cell) {
            cells.emplace_back(*cell, &line);
            width = std::max(width, cell->x + 1);
            height = std::max(height, cell->y + 1);
            origin = std::min({origin, cell->x, cell->y});
        } else if (!cells.empty() && !stray) {
            stray = &line;
        }
    }
    const Grid grid = checkedGrid(width - origin, height - origin);
    if (qint64(cells.size()) < grid.cellCount())
        throw Error(Text::tr("It lists only %1 of the %2 cells. It may be cut off.")
                        .arg(Text::number(qint64(cells.size())), Text::number(grid.cellCount())));

    WallPlan plan(grid);
    std::vector<bool> isListed(grid.cellCount());
    std::array<int, 2> openFarSides{};
    for (const auto &[cell, line] : cells) {
        const Cell index = grid.cellAt(int(cell.x - origin), int(height - 1 - cell.y));
        if (isListed[index])
            throw line->error(Text::tr("This cell was listed before."));
        isListed[index] = true;
        plan.set(index, CellData(DirectionSet::all() - cell.walls));
        openFarSides[0] += int(cell.x == width - 1 && !cell.walls.contains(Direction::East));
        openFarSides[1] += int(cell.y == height - 1 && !cell.walls.contains(Direction::North));
    }
    if (std::max(openFarSides[0], openFarSides[1]) > 2)
        throw cells.back().second->error(
            Text::tr("The maze ends here without its outer wall. The file may be cut off."));
    return micromouseCandidate(std::move(plan));
}
