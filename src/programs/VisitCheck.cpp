#include "programs/VisitCheck.h"

#include "core/CellNames.h"
#include "core/Text.h"

namespace {

using Demand = SearchRule::Demand;
using Standing = SearchRule::Standing;

Fault faultOfVisit(const Maze &maze, const SearchRule &rule, Steps step, qint64 number)
{
    const Grid &grid = maze.grid();
    const QString stepText = Text::number(step);
    if (number < 0 || number >= grid.cellCount())
        return {QStringLiteral("no-such-cell"),
                Text::tr("Step %1 took cell %2, but the cells are numbered 0 to %3.")
                    .arg(stepText)
                    .arg(number)
                    .arg(grid.cellCount() - 1),
                step};
    const auto cell = Cell(number);
    const std::optional<Cell> best = rule.best();
    const QString name = cellNameOf(grid, cell);
    if (step == 1)
        return {QStringLiteral("wrong-start"),
                Text::tr("Step 1 took %1, but the start is %2.")
                    .arg(name, cellNameOf(grid, maze.start())),
                step, cell, best};
    if (rule.standingOf(cell) == Standing::NotFound)
        return {QStringLiteral("not-waiting"),
                Text::tr("Step %1 took %2, which no passage joins to a visited cell.")
                    .arg(stepText, name),
                step, cell, best};

    const QString sentence =
        rule.ordersByTime() ? Text::tr("Step %1 took %2, %3, while %4 was waiting, %5.")
                            : Text::tr("Step %1 took %2 with %3, while %4 was waiting with %5.");
    const bool missedBetterWay = rule.demand() == Demand::LeastF && rule.wasImproved(*best);
    return {QStringLiteral("wrong-order"),
            sentence.arg(stepText, name, rule.rankOf(cell), cellNameOf(grid, *best),
                         rule.rankOf(*best)),
            step,
            cell,
            best,
            missedBetterWay ? Text::tr("%1 was found again by a cheaper way: do you lower its g?")
                                  .arg(cellNameOf(grid, *best))
                            : QString()};
}

VisitCheck follow(const Maze &maze, Demand demand, std::span<const qint64> visits,
                  const Progress &progress)
{
    VisitCheck check{SearchRule(maze, demand)};

    // A program that goes on past a goal need not have added the goal's neighbours.
    bool isPastGoal = false;
    for (const qint64 number : visits) {
        if (check.accepted % 65536 == 0)
            progress.report(check.accepted, Steps(visits.size()));
        const bool isCell = number >= 0 && number < maze.grid().cellCount();
        const Standing standing = isCell ? check.rule.standingOf(Cell(number)) : Standing::NotFound;
        if (standing == Standing::NotFound || (standing == Standing::Outranked && !isPastGoal)) {
            check.fault = faultOfVisit(maze, check.rule, check.accepted + 1, number);
            break;
        }
        ++check.accepted;
        if (standing == Standing::Visited)
            continue;
        check.rule.visit(Cell(number));
        isPastGoal = isPastGoal || maze.isGoal(Cell(number));
    }
    return check;
}

Maze withoutTerrain(Maze maze)
{
    for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
        if (maze.cost(cell) > 1)
            maze.setCost(cell, 1);
    }
    return maze;
}

} // namespace

VisitCheck VisitCheck::of(const Maze &maze, const SolverInfo *claim, std::span<const qint64> visits,
                          const Progress &progress)
{
    const Demand demand = claim ? *SearchRule::demandOf(*claim) : Demand::Nothing;
    VisitCheck check = follow(maze, demand, visits, progress);
    if (demand != Demand::LatestAdding || !check.fault)
        return check;
    VisitCheck other = follow(maze, Demand::LatestFirstAdding, visits, progress);
    return other.accepted > check.accepted ? std::move(other) : std::move(check);
}

QString otherRuleOf(const Maze &maze, const SolverInfo &claim, std::span<const qint64> visits,
                    const Progress &progress)
{
    // A few steps fit many rules by chance.
    constexpr std::size_t fewestTelling = 12;
    if (visits.size() < fewestTelling)
        return {};
    const Demand own = *SearchRule::demandOf(claim);
    const auto fits = [&](Demand demand) { return !follow(maze, demand, visits, progress).fault; };
    if (claim.usesCost() && maze.hasTerrain()
        && !follow(withoutTerrain(maze), own, visits, progress).fault && !fits(Demand::LeastH))
        return Text::tr("It seems to ignore cost.");
    if (fits(Demand::FewestMoves))
        return own == Demand::LatestAdding
                   ? Text::tr("This is a breadth-first order: is your stack a queue?")
                   : Text::tr("This is a breadth-first order: is your frontier sorted?");
    if (fits(Demand::LeastG))
        return claim.usesDistance()
                   ? Text::tr("This is the order of the least g: it seems to ignore h.")
                   : Text::tr("This is the order of the least cost, as in Dijkstra's algorithm.");
    if (fits(Demand::LeastF))
        return Text::tr("This is the order of the least g + h, as in A*.");
    if (fits(Demand::LeastH))
        return Text::tr("This is a greedy order, by h alone: it seems to forget g.");
    if (fits(Demand::LatestAdding) || fits(Demand::LatestFirstAdding))
        return own == Demand::FewestMoves
                   ? Text::tr("This is a depth-first order: is your queue a stack?")
                   : Text::tr("This is a depth-first order: is your frontier sorted?");
    return {};
}
