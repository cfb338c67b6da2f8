#include "timeline/Explanations.h"

#include "core/Geometry.h"
#include "core/Text.h"

namespace {

QString whyByPriority(const SearchRun &run, const QString &cell)
{
    const std::optional<Recording::Figures> figures =
        run.recording().figures(run.solver().current());
    const qint64 h = run.h(run.solver().current());
    switch (run.info().uses) {
    case SolverInfo::Uses::Distance:
        return Text::tr("%1 looked nearest to a goal: h = %2.").arg(cell, Text::number(h));
    case SolverInfo::Uses::Cost:
        return figures ? Text::tr("%1 was the cheapest to reach: g = %2.")
                             .arg(cell, Text::number(figures->distance))
                       : Text::tr("%1 was the cheapest to reach.").arg(cell);
    default:
        return figures ? Text::tr("%1 had the lowest estimate, f = g + h = %2 + %3 = %4; among "
                                  "equals the newest goes first.")
                             .arg(cell, Text::number(figures->distance), Text::number(h),
                                  Text::number(figures->distance + h))
                       : Text::tr("%1 had the lowest estimate g + h.").arg(cell);
    }
}

} // namespace

QString whyCurrent(const SearchRun &run)
{
    using Reason = Solver::Reason;
    if (run.solver().steps() == 0)
        return Text::tr("No step has been taken yet.");
    const QString cell = Text::point(run.maze().grid().pointOf(run.solver().current()));
    switch (run.solver().reason()) {
    case Reason::Start:
        return Text::tr("%1 is the start.").arg(cell);
    case Reason::Oldest:
        return Text::tr("%1 had waited longest in the queue.").arg(cell);
    case Reason::Newest:
        return Text::tr("%1 was on top of the stack: it was found last.").arg(cell);
    case Reason::LowestCost:
    case Reason::LowestEstimate:
    case Reason::NearestGoal:
        return whyByPriority(run, cell);
    case Reason::OldestFromGoal:
        return Text::tr("%1 had waited longest in the queue that spreads from the goal.").arg(cell);
    case Reason::Meeting:
        return Text::tr("%1 was found from both sides, so the two searches meet there.").arg(cell);
    case Reason::SeekingWall:
        return Text::tr("%1 lay straight ahead, and there was no wall to follow yet.").arg(cell);
    case Reason::FollowingWall:
        return Text::tr("%1 keeps the wall on the right hand.").arg(cell);
    case Reason::NewPassage:
        return Text::tr("%1 lay behind the first passage without a mark.").arg(cell);
    case Reason::TurnedBack:
        return Text::tr("The passage led to a place seen before, so the walk turned back to %1.")
            .arg(cell);
    case Reason::Retreat:
        return Text::tr("No passage without a mark was left, so the walk went back to %1.")
            .arg(cell);
    case Reason::DeadEnd:
        return Text::tr("%1 was a dead end, so no route can pass through it.").arg(cell);
    }
    return {};
}

QString describeCell(const Maze &maze, const SearchRun *run, Cell cell)
{
    QStringList lines{Text::tr("Cell %1").arg(Text::point(maze.grid().pointOf(cell)))};
    if (cell == maze.start())
        lines.append(Text::tr("Start"));
    if (maze.isGoal(cell))
        lines.append(Text::tr("Goal"));
    if (maze.isSolid(cell))
        lines.append(maze.isOutlined() ? Text::tr("Outside the maze") : Text::tr("Solid"));
    else if (maze.hasTerrain())
        lines.append(Text::tr("Costs %1 to enter").arg(maze.cost(cell)));
    if (!run || maze.isSolid(cell))
        return lines.join(u'\n');

    const Mark mark = run->recording().marks()[cell];
    const std::optional<Recording::Figures> figures = run->recording().figures(cell);
    if (figures) {
        lines.append(Text::tr("Visit number %1").arg(Text::number(figures->visit)));
        for (const Direction way : figures->toParent())
            lines.append(Text::tr("Reached from the %1").arg(nameOf(way, maze.grid(), cell)));
        lines.append(QStringLiteral("g = %1").arg(Text::number(figures->distance)));
    } else {
        lines.append(mark == Mark::None       ? Text::tr("Not found yet")
                     : mark == Mark::Frontier ? Text::tr("In the frontier")
                                              : Text::tr("Visited"));
    }
    if (run->info().usesDistance())
        lines.append(QStringLiteral("h = %1").arg(Text::number(run->h(cell))));
    if (figures && run->info().uses == SolverInfo::Uses::Both)
        lines.append(QStringLiteral("f = %1").arg(Text::number(figures->distance + run->h(cell))));
    return lines.join(u'\n');
}

QString describePosition(const Maze &maze, Cell cell)
{
    const QString here = Text::point(maze.grid().pointOf(cell));
    if (maze.isGoal(cell))
        return Text::tr("You are at the goal, %1.").arg(here);
    QStringList exits;
    for (const Direction direction : maze.exits(cell))
        exits.append(nameOf(direction, maze.grid(), cell));
    return Text::tr("You are at %1. Exits: %2. The goal is at %3.")
        .arg(here, exits.isEmpty() ? Text::tr("none") : exits.join(QLatin1String(", ")),
             Text::point(maze.grid().pointOf(maze.goals().first())));
}

QString nameOf(Direction direction)
{
    return QStringList{Text::tr("north"), Text::tr("east"), Text::tr("south"), Text::tr("west")}.at(
        indexOf(direction));
}

QString nameOf(Direction side, const Grid &grid, Cell cell)
{
    // The nearest of eight points of the compass, anticlockwise from the east.
    const int point = qRound(QLineF({}, Geometry(grid).bearingOf(cell, side)).angle() / 45) % 8;
    if (point % 2 == 0)
        return nameOf(turned(Direction::East, -point / 2));
    return QStringList{Text::tr("north-east"), Text::tr("north-west"), Text::tr("south-west"),
                       Text::tr("south-east")}
        .at(point / 2);
}
