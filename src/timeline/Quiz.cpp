#include "timeline/Quiz.h"

#include "core/CellNames.h"
#include "core/Text.h"
#include "search/SearchRule.h"
#include "timeline/StepView.h"

namespace {

SearchRule ruleAfter(const SearchRun &run, SearchRule::Demand demand)
{
    SearchRule rule(run.maze(), demand, run.choice().settings);
    const std::unique_ptr<Solver> replay = run.info().create(run.maze(), run.choice().settings);
    while (replay->steps() < run.solver().steps()) {
        replay->advance(1);
        rule.visit(replay->current());
    }
    return rule;
}

} // namespace

bool canAsk(const SearchRun &run)
{
    return hasParts(run) && run.maze().grid().cellCount() <= mostCellsForQuiz;
}

QuizAnswer judgeAnswer(const SearchRun &run, Cell cell)
{
    const Maze &maze = run.maze();
    const std::vector<FrontierEntry> waiting = run.frontier(maze.grid().cellCount());
    const Cell next = waiting.front().found.cell();
    // A click cannot tell a crossing from the tunnel under it, so it means the one that waits
    // first.
    const auto entry = std::find_if(waiting.begin(), waiting.end(), [&](const FrontierEntry &each) {
        return maze.grid().surfaceOf(each.found.cell()) == cell;
    });
    const QString name =
        cellNameOf(maze.grid(), entry == waiting.end() ? cell : entry->found.cell());
    if (entry == waiting.end())
        return {cell, false,
                (run.recording().marks()[cell] >= Mark::FirstAge
                     ? Text::tr("No: %1 has been visited already.")
                     : Text::tr("No: %1 is not waiting. The next cell is one of the frontier."))
                    .arg(name)};
    cell = entry->found.cell();
    if (cell == next)
        return {cell, true, Text::tr("Right: %1.").arg(name)};

    const QString nextName = cellNameOf(maze.grid(), next);
    const QString tie =
        Text::tr("Right: %1 ties with %2, which this lane takes first.").arg(name, nextName);
    const std::optional<SearchRule::Demand> demand = SearchRule::demandOf(run.choice());
    if (!demand) {
        // Under a bound, the stack ties only neighbours that were put on it together.
        const bool isTie = run.parentOf(*entry) == run.parentOf(waiting.front());
        return {cell, isTie,
                isTie ? tie
                      : Text::tr("No: %1 lies deeper in the stack than %2.").arg(name, nextName)};
    }
    const SearchRule rule = ruleAfter(run, *demand);
    if (rule.standingOf(cell) == SearchRule::Standing::Allowed)
        return {cell, true, tie};
    const QString sentence =
        rule.ordersByTime()
            ? Text::tr("No: %1 was %2, but %3 was %4, and a stack takes the latest.")
            : Text::tr("No: %1 has %2, but %3 waits with %4.");
    return {cell, false, sentence.arg(name, rule.rankOf(cell), nextName, rule.rankOf(next))};
}
