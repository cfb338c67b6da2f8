#include "formats/EndRules.h"

#include "core/Error.h"
#include "core/GivenEnds.h"
#include "search/Solution.h"

#include <QSet>

namespace {

FoundEnds firstAndLastFree(const Maze &maze)
{
    const std::span<const CellData> cellData = maze.cellData();
    const auto first =
        std::find_if_not(cellData.begin(), cellData.end(), std::mem_fn(&CellData::isSolid));
    const auto last =
        std::find_if_not(cellData.rbegin(), cellData.rend(), std::mem_fn(&CellData::isSolid));
    return {Cell(first - cellData.begin()),
            {Cell(cellData.rend() - last - 1)},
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

/// Whether the outer wall is thin. Otherwise it may be the floor round an obstacle.
bool reachesEachSide(const Maze &maze)
{
    const Grid &grid = maze.grid();
    const auto hasFree = [&](const QRect &strip) {
        for (int y = strip.top(); y <= strip.bottom(); ++y) {
            for (int x = strip.left(); x <= strip.right(); ++x) {
                if (!maze.isSolid(grid.cellAt(x, y)))
                    return true;
            }
        }
        return false;
    };
    const int depth = std::min(grid.width(), grid.height()) >= 20 ? 3 : 2;
    return hasFree({0, 0, grid.width(), depth})
           && hasFree({0, grid.height() - depth, grid.width(), depth})
           && hasFree({0, 0, depth, grid.height()})
           && hasFree({grid.width() - depth, 0, depth, grid.height()});
}

FoundEnds endsAtGaps(QList<Cell> gaps)
{
    if (gaps.size() != 2)
        return {};
    std::sort(gaps.begin(), gaps.end());
    return {gaps.first(), {gaps.last()}, Text::tr("by the gaps in the outer wall")};
}

bool isBeside(const Grid &grid, Cell one, Cell other)
{
    return (grid.pointOf(one) - grid.pointOf(other)).manhattanLength() <= 1;
}

/// The end that goes with a lone mark: the one gap that is not the mark's own, or the corner
/// opposite.
FoundEnds otherEnd(const Candidate &candidate)
{
    const Maze &maze = candidate.maze;
    const Cell mark =
        candidate.marked.start ? *candidate.marked.start : candidate.marked.goals.first();
    QList<Cell> others = candidate.gaps;
    others.removeIf([&](Cell gap) {
        return gap == mark || (candidate.gaps.size() == 2 && isBeside(maze.grid(), gap, mark));
    });
    if (others.size() == 1)
        return {others.first(), others, Text::tr("by the gaps in the outer wall")};
    const FoundEnds corners = firstAndLastFree(maze);
    if (others.isEmpty() && (mark == *corners.start || mark == corners.goals.first()))
        return corners;
    return {};
}

/// Whether all meanings of a header that lie on free cells give one length of route.
bool doStatedEndsAgree(Maze maze, const QList<FoundEnds> &meanings)
{
    QSet<qint64> lengths;
    for (const FoundEnds &ends : meanings) {
        maze.setStart(*ends.start);
        maze.setGoals(ends.goals);
        const Solution solution =
            meanings.size() > 1 ? solve(maze, allSolvers().front()) : Solution();
        lengths.insert(solution.isFound() ? solution.route->length() : -1);
    }
    return lengths.size() == 1;
}

/// The rules to follow in turn, what they rest on, and what speaks against them.
struct EndPlan
{
    QList<FoundEnds> rules;
    SettledEnds::Support support;
    QString doubt = {};
};

EndPlan planFor(const Candidate &candidate)
{
    using enum SettledEnds::Support;
    const Maze &maze = candidate.maze;
    const FoundEnds &marked = candidate.marked;
    const FoundEnds gaps = endsAtGaps(candidate.gaps);
    if (marked.isComplete()) {
        const bool ignoresGaps =
            candidate.areMarksUnusual && gaps.isComplete()
            && std::none_of(candidate.gaps.begin(), candidate.gaps.end(), [&](Cell gap) {
                   return isBeside(maze.grid(), gap, *marked.start)
                          || isBeside(maze.grid(), gap, marked.goals.first());
               });
        return {
            {marked},
            Marks,
            ignoresGaps ? Text::tr(
                "It has both two marks and two gaps in its outer wall, and either may be the ends.")
                        : QString()};
    }
    if (!marked.isEmpty()) {
        const FoundEnds other = otherEnd(candidate);
        if (!other.isEmpty())
            return {{marked, other}, Marks};
        return {{marked, gaps},
                Nothing,
                marked.start ? Text::tr("It marks the start, but no goal.")
                             : Text::tr("It marks the goal, but no start.")};
    }
    if (!candidate.stated.isEmpty()) {
        QList<FoundEnds> meanings = candidate.stated;
        meanings.removeIf([&](const FoundEnds &ends) {
            return maze.isSolid(*ends.start) || maze.isSolid(ends.goals.first());
        });
        const QString doubt = doStatedEndsAgree(maze, meanings)
                                  ? QString()
                                  : Text::tr("The numbers beside the maze seem to give its ends, "
                                             "but can be read in more than one way.");
        return {{meanings.value(0), gaps}, meanings.isEmpty() ? Nothing : Marks, doubt};
    }
    if (gaps.isComplete())
        return {{gaps}, Gaps};
    if (!candidate.customary.isEmpty())
        return {{candidate.customary}, Corners};
    if (candidate.hasOuterWall() && !candidate.gaps.isEmpty()) {
        const bool startsAtGap = candidate.gaps.size() == 1;
        return {
            {startsAtGap
                 ? FoundEnds{candidate.gaps.first(), {}, Text::tr("by the gaps in the outer wall")}
                 : FoundEnds()},
            Corners,
            Text::tr("It marks no ends, and its outer wall has %Ln gap(s).", nullptr,
                     int(candidate.gaps.size()))};
    }
    const bool hasFreeCorners = !maze.isSolid(0) && !maze.isSolid(maze.grid().cellCount() - 1);
    return {{}, candidate.hasOuterWall() || hasFreeCorners ? Corners : Nothing};
}

void followRules(Reading &reading, const ReadOptions &options, const QList<FoundEnds> &rules)
{
    Maze &maze = reading.maze;
    placeEnds(maze, options.start, options.goals);
    bool hasStart = options.start.has_value();
    bool hasGoals = !options.goals.isEmpty();
    for (FoundEnds rule : rules) {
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

} // namespace

SettledEnds settleEnds(const Candidate &candidate, const ReadOptions &options)
{
    if (candidate.maze.freeCells() == 0)
        throw Error(Text::tr("Every cell is a wall."));
    const EndPlan plan = planFor(candidate);
    SettledEnds settled{{candidate.maze, candidate.notes, {}, candidate.label}, plan.support};
    followRules(settled.reading, options, plan.rules + QList{firstAndLastFree(candidate.maze)});

    const bool isStartGiven = options.start.has_value();
    const bool isGoalGiven = !options.goals.isEmpty();
    const bool completesMark =
        !candidate.marked.isComplete()
        && (candidate.marked.start ? isGoalGiven : isStartGiven && !candidate.marked.isEmpty());
    if (!(isStartGiven && isGoalGiven) && !completesMark)
        settled.doubt = candidate.endsDoubt.isEmpty() ? plan.doubt : candidate.endsDoubt;
    return settled;
}

void surveyBorder(Candidate &candidate)
{
    const Maze &maze = candidate.maze;
    const Grid &grid = maze.grid();
    candidate.border = Border::Open;
    if (grid.width() < 3 || grid.height() < 3)
        return;
    QList<Cell> border; // clockwise
    Cell cell = 0;
    for (const Direction along :
         {Direction::East, Direction::South, Direction::West, Direction::North}) {
        for (; grid.inward(grid.pointOf(cell)).contains(along); cell = grid.neighbour(cell, along))
            border.append(cell);
    }
    // A wide opening counts once, but only in what is mostly wall: a long free edge is no door.
    const auto isSolid = [&](Cell each) { return maze.isSolid(each); };
    const auto isMostlyWall = [&](const QList<Cell> &path) {
        return std::count_if(path.cbegin(), path.cend(), isSolid) * 3 >= path.size() * 2;
    };
    const auto openingsIn = [&](QList<Cell> path) {
        if (isMostlyWall(path))
            return openingsAlong(maze, path);
        path.removeIf(isSolid);
        return path;
    };
    const QList<Cell> top = openingsIn(border.mid(0, grid.width()));
    const QList<Cell> bottom =
        openingsIn(border.mid(grid.width() + grid.height() - 2, grid.width()));

    std::rotate(border.begin(), std::find_if(border.begin(), border.end(), isSolid), border.end());
    const QList<Cell> openings = openingsIn(border);
    if (std::count_if(border.cbegin(), border.cend(), isSolid) <= (border.size() > 8 ? 2 : 0))
        candidate.border = Border::FreeRim;
    else if (isMostlyWall(border) && openings.size() <= 2 + border.size() / 16
             && reachesEachSide(maze))
        candidate.border = openings.size() <= 2 ? Border::Walled : Border::Leaky;
    if (openings.size() != 2 && top.size() == 1 && bottom.size() == 1
        && (maze.isSolid(0) || maze.isSolid(grid.cellCount() - 1)))
        candidate.gaps = top + bottom;
    else if (isMostlyWall(border) && (candidate.hasOuterWall() || openings.size() == 2))
        candidate.gaps = openings;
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
