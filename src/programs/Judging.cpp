#include "programs/Judging.h"

#include "core/CellNames.h"
#include "core/Text.h"
#include "programs/Transcript.h"
#include "programs/VisitCheck.h"
#include "search/Solution.h"

#include <QRegularExpression>

namespace {

std::optional<Fault> faultOf(const char *kind, const QString &message)
{
    return Fault{QLatin1String(kind), message};
}

std::optional<Fault> faultOfProcess(const ProcessRun &run, ProcessLimits limits, bool hasAnswer)
{
    using End = ProcessRun::End;
    if (run.end == End::TimedOut)
        return faultOf("timeout", Text::tr("It had not ended after %1 s.")
                                      .arg(Text::figure(double(limits.milliseconds) / 1000)));
    if (run.end == End::Flooded)
        return faultOf("too-much-output",
                       Text::tr("It printed more than %1. Does it go round in circles?")
                           .arg(QLocale().formattedDataSize(limits.outputBytes, 0)));
    if (run.end == End::Crashed)
        return faultOf("crash", Text::tr("It crashed."));
    // Some programs say by their status that there is no route.
    if (run.exitStatus != 0 && !(hasAnswer && run.errors.isEmpty()))
        return faultOf("crash", Text::tr("It failed with exit status %1.").arg(run.exitStatus));
    return hasAnswer
               ? std::nullopt
               : faultOf("no-answer", Text::tr("It ended without a line “route …” or “no-route”."));
}

std::optional<Fault> faultOfNoRoute(const Maze &maze, const SearchRule &rule,
                                    const Progress &progress)
{
    if (const Solution fewest = solve(maze, allSolvers().front(), {}, progress); fewest.isFound())
        return faultOf("missed-route",
                       Text::tr("It found no route, but there is one of %Ln move(s).", nullptr,
                                int(fewest.route->length())));
    if (!rule.best())
        return std::nullopt;
    return Fault{QStringLiteral("gave-up-early"),
                 Text::tr("It said that there is no route while %1 was still waiting.")
                     .arg(cellNameOf(maze.grid(), *rule.best())),
                 0,
                 {},
                 rule.best()};
}

/// Fills `route` as far as the cells are one.
std::optional<Fault> faultOfRoute(const Maze &maze, const SearchRule &rule,
                                  const std::vector<qint64> &cells, Route &route)
{
    const auto name = [&](qint64 cell) {
        return cell >= 0 && cell < maze.grid().cellCount() ? cellNameOf(maze.grid(), Cell(cell))
                                                           : QString::number(cell);
    };
    if (cells.front() != maze.start())
        return faultOf(
            "broken-route",
            (cells.back() == maze.start()
                 ? Text::tr("The route runs backward: it begins at %1, and the start is %2.")
                 : Text::tr("The route begins at %1, but the start is %2."))
                .arg(name(cells.front()), name(maze.start())));
    for (const qint64 next : std::span(cells).subspan(1)) {
        const Cell cell = route.end();
        if (rule.standingOf(cell) != SearchRule::Standing::Visited)
            return faultOf(
                "route-not-visited",
                Text::tr("The route passes through %1, which was never visited.").arg(name(cell)));
        std::optional<Direction> move;
        for (const Direction side : maze.exits(cell))
            move = maze.neighbour(cell, side) == next ? side : move;
        if (!move)
            return faultOf("broken-route",
                           Text::tr("The route goes from %1 to %2, but no passage joins them.")
                               .arg(name(cell), name(next)));
        route.append(maze, *move);
    }
    return maze.isGoal(route.end())
               ? std::nullopt
               : faultOf(
                   "broken-route",
                   Text::tr("The route ends at %1, which is not a goal.").arg(name(route.end())));
}

std::optional<Fault> faultOfLength(const Maze &maze, const SolverInfo *claim, const Route &route,
                                   const Progress &progress)
{
    if (!claim || claim->guarantee == SolverInfo::Guarantee::SomeRoute)
        return std::nullopt;
    const Solution best = solve(maze, *claim, {}, progress);
    if (claim->usesCost() && route.cost(maze) > best.cost)
        return faultOf("not-best",
                       Text::tr("The route costs %1, but there is one that costs %2.")
                           .arg(Text::number(route.cost(maze)), Text::number(best.cost)));
    if (!claim->usesCost() && route.length() > best.route->length())
        return faultOf("not-best",
                       Text::tr("The route has %1 moves, but there is one with %2.")
                           .arg(Text::number(route.length()), Text::number(best.route->length())));
    return std::nullopt;
}

} // namespace

Trace judge(const Maze &maze, const SolverInfo *claim, const ProcessRun &run, ProcessLimits limits,
            const Progress &progress)
{
    Transcript transcript = Transcript::of(run.output);
    const VisitCheck check = VisitCheck::of(maze, claim, transcript.visits, progress);
    Trace trace;
    trace.visits.assign(transcript.visits.begin(), transcript.visits.begin() + check.accepted);
    trace.demand = check.rule.demand();
    trace.counters = check.rule.counters();
    trace.output = std::move(transcript.output);
    trace.outputEnds = std::move(transcript.outputEnds);
    trace.errors = run.errors;
    if ((trace.fault = check.fault)) {
        const QString other = trace.fault->kind == u"wrong-order"
                                  ? otherRuleOf(maze, *claim, transcript.visits, progress)
                                  : QString();
        trace.fault->hint = other.isEmpty() ? trace.fault->hint : other;
        trace.fault->isHintOfRule = !other.isEmpty();
        return trace;
    }

    Route route(maze, maze.start());
    if ((trace.fault = faultOfProcess(run, limits, transcript.answer.has_value()))) {
        // Not the lines that only underline another.
        const QStringList lastLines = QString::fromUtf8(run.errors)
                                          .split(u'\n')
                                          .filter(QRegularExpression(QStringLiteral("[^\\s^~|]")));
        trace.fault->hint =
            Text::printable(lastLines.mid(std::max<qsizetype>(0, lastLines.size() - 3)).join(u' '))
                .right(240);
    } else if (transcript.answer->empty()) {
        trace.fault = faultOfNoRoute(maze, check.rule, progress);
    } else if (!(trace.fault = faultOfRoute(maze, check.rule, *transcript.answer, route))) {
        trace.fault = faultOfLength(maze, claim, route, progress);
    }

    if (trace.fault) {
        trace.fault->step = check.accepted;
        if (trace.fault->hint.isEmpty() && !transcript.nearMiss.isEmpty()
            && (trace.visits.empty() || !transcript.answer))
            trace.fault->hint =
                Text::tr("“%1” was taken for debugging: cells are given as plain numbers.")
                    .arg(Text::printable(QString::fromUtf8(transcript.nearMiss)));
    } else if (transcript.answer->empty()) {
        trace.outcome = Outcome::NoRoute;
    } else {
        trace.outcome = Outcome::Found;
        trace.route = std::make_shared<const Route>(std::move(route));
    }
    return trace;
}
