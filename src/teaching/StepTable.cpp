#include "teaching/StepTable.h"

#include "core/Error.h"
#include "timeline/StepView.h"

namespace {

QString entryOf(const StepNotes::Chip &chip)
{
    return chip.rank.isEmpty() ? chip.name : QStringLiteral("%1 (%2)").arg(chip.name, chip.rank);
}

} // namespace

QStringList StepTable::titlesFor(const SolverChoice &solver)
{
    return {Text::tr("Step"), Text::tr("Taken"), frontierTitleOf(solver)};
}

QList<QStringList> StepTable::rowsOf(SearchRun &run, const Progress &progress)
{
    if (run.length() > mostRows)
        throw Error(Text::tr("This search takes %1 steps, and a table is for up to %2.")
                        .arg(Text::number(run.length()), Text::number(mostRows)));
    QList<QStringList> rows;
    while (!run.engine().isDone()) {
        progress.report(rows.size(), run.length());
        run.engine().advance(1);
        QStringList waiting;
        for (const FrontierEntry &entry : run.frontier(mostListed))
            waiting.append(entryOf(chipOf(run, entry)));
        if (const qint64 unlisted = run.solver().counters().frontier - waiting.size(); unlisted > 0)
            waiting.append(u'+' + Text::number(unlisted));
        rows.append({QString::number(rows.size() + 1), entryOf(chipOf(run, run.taken())),
                     waiting.join(QLatin1String("  "))});
    }
    return rows;
}
