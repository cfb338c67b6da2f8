#include "formats/FoundEnds.h"

#include "core/Error.h"
#include "core/GivenEnds.h"

namespace {

FoundEnds firstAndLastFree(const Maze &maze)
{
    const std::span<const Square> squares = maze.squares();
    const auto first =
        std::find_if_not(squares.begin(), squares.end(), std::mem_fn(&Square::isSolid));
    const auto last =
        std::find_if_not(squares.rbegin(), squares.rend(), std::mem_fn(&Square::isSolid));
    return {Cell(first - squares.begin()),
            {Cell(squares.rend() - last - 1)},
            Text::tr("by the first and the last free cell")};
}

QString listOf(const Grid &grid, const QList<Cell> &cells)
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    for (const Cell cell : cells.mid(0, mostNamed))
        names.append(Text::point(grid.pointOf(cell)));
    return names.join(QLatin1String("; "))
           + (cells.size() > mostNamed ? QStringLiteral("; …") : QString());
}

/// The first cell, in reading order, of each stretch of free cells along a path.
QList<Cell> openingsAlong(const Maze &maze, const QList<Cell> &path)
{
    QList<Cell> openings;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (maze.isSolid(path[i]))
            continue;
        if (i == 0 || maze.isSolid(path[i - 1]))
            openings.append(path[i]);
        openings.last() = std::min(openings.last(), path[i]);
    }
    return openings;
}

} // namespace

void settleEnds(Reading &reading, const ReadOptions &options, const QList<FoundEnds> &rules)
{
    Maze &maze = reading.maze;
    if (maze.freeCells() == 0)
        throw Error(Text::tr("Every cell is a wall."));
    placeEnds(maze, options.start, options.goals);
    bool hasStart = options.start.has_value();
    bool hasGoals = !options.goals.isEmpty();
    for (FoundEnds rule : rules + QList{firstAndLastFree(maze)}) {
        // Where one end is known and a guess would put the other on it, the guess is back to front.
        const bool clashes = hasStart ? rule.goals == QList{maze.start()}
                                      : hasGoals && rule.start && maze.isGoal(*rule.start);
        if (clashes && rule.start && rule.goals.size() == 1 && !rule.basis.isEmpty())
            std::swap(*rule.start, rule.goals.first());

        const bool givesStart = rule.start && !std::exchange(hasStart, true);
        const bool givesGoals = !rule.goals.isEmpty() && !std::exchange(hasGoals, true);
        if (givesStart)
            maze.setStart(*rule.start);
        if (givesGoals)
            maze.setGoals(rule.goals);
        const QString start = listOf(maze.grid(), {maze.start()});
        const QString goals = listOf(maze.grid(), maze.goals());
        if (!rule.basis.isEmpty() && (givesStart || givesGoals)) {
            reading.assumed.append(
                !givesGoals   ? Text::tr("Going %1, the start is %2.").arg(rule.basis, start)
                : !givesStart ? Text::tr("Going %1, the goal is %2.").arg(rule.basis, goals)
                              : Text::tr("Going %1, the start is %2 and the goal %3.")
                                    .arg(rule.basis, start, goals));
        }
    }
}

FoundEnds endsAtGaps(QList<Cell> gaps)
{
    if (gaps.size() != 2)
        return {};
    std::sort(gaps.begin(), gaps.end());
    return {gaps.first(), {gaps.last()}, Text::tr("by the gaps in the outer wall")};
}

FoundEnds endsAtOpenings(const Maze &maze)
{
    const Grid &grid = maze.grid();
    if (grid.width() == 1 || grid.height() == 1)
        return {};
    QList<Cell> border; // clockwise
    Cell cell = 0;
    for (const Direction along :
         {Direction::East, Direction::South, Direction::West, Direction::North}) {
        for (; grid.inward(grid.pointOf(cell)).contains(along); cell = grid.neighbour(cell, along))
            border.append(cell);
    }
    // A wide opening counts once, but only in what is mostly wall: a long free edge is no door.
    const auto isSolid = [&](Cell each) { return maze.isSolid(each); };
    const auto openingsIn = [&](QList<Cell> path) {
        if (std::count_if(path.cbegin(), path.cend(), isSolid) * 3 >= path.size() * 2)
            return openingsAlong(maze, path);
        path.removeIf(isSolid);
        return path;
    };
    const QList<Cell> top = openingsIn(border.mid(0, grid.width()));
    const QList<Cell> bottom =
        openingsIn(border.mid(grid.width() + grid.height() - 2, grid.width()));

    std::rotate(border.begin(), std::find_if(border.begin(), border.end(), isSolid), border.end());
    const QList<Cell> openings = openingsIn(border);
    border.removeIf(isSolid);
    if (border.size() == 2 || openings.size() == 2)
        return endsAtGaps(border.size() == 2 ? border : openings);
    return top.size() == 1 && bottom.size() == 1 ? endsAtGaps(top + bottom) : FoundEnds();
}

FoundEnds micromouseEnds(const Grid &grid)
{
    QList<Cell> centre;
    for (const int y : {(grid.height() - 1) / 2, grid.height() / 2}) {
        for (const int x : {(grid.width() - 1) / 2, grid.width() / 2})
            centre.append(grid.cellAt(x, y));
    }
    return {grid.cellAt(0, grid.height() - 1), centre,
            Text::tr("by the custom of micromouse contests")};
}
