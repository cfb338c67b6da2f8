#include "timeline/Explanations.h"

#include "core/CellNames.h"
#include "core/Geometry.h"
#include "core/Text.h"

namespace {

QString whyByPriority(const SearchRun &run, const FrontierEntry &entry,
                      const std::optional<FrontierEntry> &runnerUp)
{
    const Grid &grid = run.maze().grid();
    const Cell cell = entry.found.cell();
    const QString rank = rankOf(run, entry);
    if (rank.isEmpty())
        return Text::tr("%1 was first in the frontier.").arg(cellNameOf(grid, cell));
    const QString spaced = QString(rank).replace(u'=', QLatin1String(" = "));
    const QString figures =
        run.info().usesBoth()
            ? QStringLiteral("f = %1 = %2")
                  .arg(sumOf(run, entry).replace(u'+', QLatin1String(" + ")), rank.mid(2))
            : spaced;
    if (!runnerUp)
        return Text::tr("%1 was the only cell waiting, with %2.")
            .arg(cellNameOf(grid, cell), figures);
    const QString other = cellNameOf(grid, runnerUp->found.cell());
    const auto priorityOf = [&](const FrontierEntry &each) {
        return run.f(run.info().usesCost() ? run.g(each).value_or(0) : 0, each.found.cell());
    };
    if (priorityOf(*runnerUp) != priorityOf(entry))
        return Text::tr("%1 was lowest, with %2; the next best, %3, had %4.")
            .arg(cellNameOf(grid, cell), figures, other,
                 rankOf(run, *runnerUp).replace(u'=', QLatin1String(" = ")));
    const QString sentence =
        run.parentOf(entry) == run.parentOf(*runnerUp)
            ? Text::tr("%1 tied with %3 at %2, and comes first in the order of neighbours.")
        : run.choice().takesNewestOfEquals()
            ? Text::tr("%1 tied with %3 at %2, and the newest goes first.")
            : Text::tr("%1 tied with %3 at %2, and the oldest goes first.");
    return sentence.arg(cellNameOf(grid, cell), figures, other);
}

/// For a solver with one frontier.
QString whyFirst(const SearchRun &run, const FrontierEntry &entry,
                 const std::optional<FrontierEntry> &runnerUp)
{
    const QString name = cellNameOf(run.maze().grid(), entry.found.cell());
    if (entry.found.cell() == run.maze().start())
        return run.solver().bound()
                   ? Text::tr("%1 is the start, where each round begins.").arg(name)
                   : Text::tr("%1 is the start.").arg(name);
    if (run.info().hasPriorityQueue())
        return whyByPriority(run, entry, runnerUp);
    const bool isQueue = run.info().kind == SolverInfo::Kind::BreadthFirst;
    const std::optional<Cell> parent = run.parentOf(entry);
    const auto adder = parent ? run.recording().figures(*parent) : std::nullopt;
    if (!adder)
        return (isQueue ? Text::tr("%1 had waited longest in the queue.")
                        : Text::tr("%1 was on top of the stack."))
            .arg(name);
    return (isQueue ? Text::tr("%1 had waited longest: it joined the queue at step %2.")
                    : Text::tr("%1 was on top of the stack: it was put there at step %2."))
        .arg(name, Text::number(adder->visit));
}

} // namespace

QString sumOf(const SearchRun &run, const FrontierEntry &entry)
{
    const int weight = run.choice().settings.weight;
    return QStringLiteral("%1+%2%3").arg(Text::number(run.g(entry).value_or(0)),
                                         weight == SolverSettings::wholeWeight
                                             ? QString()
                                             : Text::figure(weight / 10.0) + QChar(u'×'),
                                         Text::figure(run.h(entry.found.cell())));
}

QString rankOf(const SearchRun &run, const FrontierEntry &entry)
{
    const Cell cell = entry.found.cell();
    const std::optional<qint64> g = run.g(entry);
    if (run.info().usesCost() && g)
        return (run.info().usesBoth() ? "f=" : "g=") + Text::figure(run.f(*g, cell));
    return run.info().kind == SolverInfo::Kind::Greedy ? "h=" + Text::figure(run.h(cell))
                                                       : QString();
}

QString whyNext(const SearchRun &run)
{
    const std::vector<FrontierEntry> first = run.frontier(2);
    return whyFirst(run, first.front(),
                    first.size() > 1 ? std::optional(first.back()) : std::nullopt);
}

QString whyCurrent(const SearchRun &run)
{
    using Reason = Solver::Reason;
    if (run.solver().steps() == 0)
        return Text::tr("No step has been taken yet.");
    const QString cell = cellNameOf(run.maze().grid(), run.solver().current());
    switch (run.solver().reason()) {
    case Reason::Start:
    case Reason::Newest:
    case Reason::LowestPriority: {
        std::optional<FrontierEntry> runnerUp;
        run.solver().listFrontier([&](const FrontierEntry &entry) {
            if (run.parentOf(entry) != run.solver().current())
                runnerUp = entry;
            return !runnerUp;
        });
        return run.info().hasOneFrontier() ? whyFirst(run, run.taken(), runnerUp)
                                           : Text::tr("%1 is the start.").arg(cell);
    }
    case Reason::Oldest:
        return run.info().hasOneFrontier()
                   ? whyFirst(run, run.taken(), {})
                   : Text::tr("%1 had waited longest in the queue.").arg(cell);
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
    case Reason::ProgramsChoice:
        return run.fault() ? run.fault()->text() : Text::tr("The program took %1.").arg(cell);
    case Reason::DeadEnd:
        return Text::tr("%1 was a dead end, so no route can pass through it.").arg(cell);
    }
    return {};
}

QString describeCell(const Maze &maze, const SearchRun *run, Cell cell)
{
    const QString name = cellNameOf(maze.grid(), cell);
    QStringList lines{Text::tr("Cell %1").arg(
        hasLetteredCells(maze.grid())
            ? QStringLiteral("%1 (%2)").arg(name, Text::point(maze.grid().pointOf(cell)))
            : name)};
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
        lines.append(QStringLiteral("h = %1").arg(Text::figure(run->h(cell))));
    if (figures && run->info().usesBoth())
        lines.append(QStringLiteral("f = %1").arg(Text::figure(run->f(figures->distance, cell))));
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
