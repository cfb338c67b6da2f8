#include "analysis/Summary.h"

#include "core/Text.h"

#include <QVariant>

namespace {

void countPlaces(SummaryRow &row, std::span<const TrialResult> race)
{
    const TrialResult &own = race[row.solver];
    row.failed += int(!own.isFound());
    row.best += int(own.isBest);
    if (!own.isFound())
        return;
    int ahead = 0;
    int level = 0;
    for (const TrialResult &other : race) {
        ahead += int(other.isFound() && other.steps < own.steps);
        level += int(other.isFound() && other.steps == own.steps);
    }
    row.won += int(ahead == 0 && level == 1);
    row.tied += int(ahead == 0 && level > 1);
}

} // namespace

Summary summarise(const Trials &trials, const Progress &progress)
{
    Summary summary{trials.completed(), {}};
    const qsizetype solvers = trials.experiment().solvers.size();
    for (int condition = 0; condition < trials.conditions().size(); ++condition) {
        for (int solver = 0; solver < solvers; ++solver) {
            SummaryRow row{condition, solver};
            for (qint64 trial = 0; trial < summary.trials; ++trial)
                countPlaces(row, trials.resultsOf({trial, condition}));
            for (const Measure measure : allMeasures) {
                progress.report(summary.rows.size(), trials.conditions().size() * solvers);
                std::vector<double> values;
                values.reserve(summary.trials);
                for (qint64 trial = 0; trial < summary.trials; ++trial) {
                    if (const auto value = trials.resultsOf({trial, condition})[solver][measure])
                        values.push_back(*value);
                }
                row.measures[std::size_t(measure)] = distributionOf(std::move(values));
            }
            summary.rows.append(row);
        }
    }
    return summary;
}

TrialId mostLopsided(const Trials &trials, qint64 count, int solverA, int solverB)
{
    TrialId found;
    double widest = 0;
    for (qint64 trial = 0; trial < count; ++trial) {
        for (int condition = 0; condition < trials.conditions().size(); ++condition) {
            const auto race = trials.resultsOf({trial, condition});
            const auto [fewer, more] = std::minmax(race[solverA].steps, race[solverB].steps);
            if (const double ratio = double(more) / fewer;
                ratio > widest && race[solverA].isFound() && race[solverB].isFound()) {
                widest = ratio;
                found = {trial, condition};
            }
        }
    }
    return found;
}

QString SummaryTable::titleOf(Column column)
{
    return QStringList{Text::tr("Mazes"), Text::tr("Solver"),     Text::tr("Mean"),
                       Text::tr("± 95%"), Text::tr("Median"),     Text::tr("SD"),
                       Text::tr("Min"),   Text::tr("Max"),        Text::tr("Won"),
                       Text::tr("Tied"),  Text::tr("Best route"), Text::tr("Failed")}
        .at(column);
}

QVariant SummaryTable::valueOf(const Trials &trials, const SummaryRow &row, Measure measure,
                               Column column)
{
    const Distribution &sample = row[measure];
    if (column == ConditionName)
        return trials.experiment().nameOf(trials.conditions()[row.condition]);
    if (column == SolverName)
        return trials.experiment().solvers[row.solver].shortName();
    if (column >= Won)
        return std::array{row.won, row.tied, row.best, row.failed}[column - Won];
    if (sample.count < (column == Margin || column == Deviation ? 2 : 1))
        return {};
    return std::array{sample.mean,      sample.margin, sample.median,
                      sample.deviation, sample.least,  sample.most}[column - Mean];
}

QString SummaryTable::textOf(const QVariant &value, Column column, const QLocale &locale)
{
    if (!value.isValid() || column < Mean)
        return value.isValid() ? value.toString() : QStringLiteral("–");
    return locale.toString(value.toDouble(), 'f', column < Least ? 1 : 0);
}
