#include "render/Chart.h"

#include "core/Shapes.h"
#include "core/Text.h"

#include <cmath>

namespace {

/// More dots than this only hide each other.
constexpr qint64 mostDots = 5000;

int colourOf(const SolverChoice &solver)
{
    return int(solver.program ? std::ssize(allSolvers()) : solver.info - allSolvers().data());
}

QString subjectOf(const Trials &trials, int condition, qint64 count)
{
    const Condition &shown = trials.conditions()[condition];
    if (!trials.experiment().files.isEmpty())
        return QStringList{Text::tr("%Ln file(s)", nullptr, int(count)),
                           trials.experiment().nameOf(shown)}
            .mid(0, shown.value.isEmpty() ? 1 : 2)
            .join(QStringLiteral(" · "));
    QStringList parts{Text::tr("%Ln maze(s)", nullptr, int(count)), shown.recipe.generator->name(),
                      Text::size(shown.recipe.size)};
    if (shown.recipe.loops > 0)
        parts.append(Text::tr("%1% loops").arg(shown.recipe.loops));
    if (shown.recipe.terrain > 0)
        parts.append(Text::tr("%1% terrain").arg(shown.recipe.terrain));
    if (shown.recipe.grid().shape() != Shape::Square)
        parts.append(infoOf(shown.recipe.grid().shape()).name());
    parts.append(QString::fromStdString(shown.order.on(shown.recipe.grid().sideCount()).letters()));
    return parts.join(QStringLiteral(" · "));
}

Chart histogramOf(const Trials &trials, const Summary &summary, const ChartRequest &request)
{
    const qsizetype solvers = trials.experiment().solvers.size();
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (const SummaryRow &row : summary.rows.mid(request.condition * solvers, solvers)) {
        if (row[request.measure].count > 0) {
            least = std::min(least, row[request.measure].least);
            most = std::max(most, row[request.measure].most);
        }
    }
    least = std::min(least, most);
    // Routes between two cells are all odd or all even, so odd widths would make bars alternate.
    const double bars = std::clamp(std::sqrt(double(summary.trials)) * 1.5, 6.0, 60.0);
    const double step = request.measure == Measure::PeakFrontier ? 1 : 2;
    const double width = std::max(step, std::ceil((most - least + 1) / bars / step) * step);
    const double first = std::floor(least / width) * width;

    Chart chart{Chart::Kind::Histogram,
                subjectOf(trials, request.condition, summary.trials),
                nameOf(request.measure),
                Text::tr("Mazes"),
                {},
                width};
    for (int solver = 0; solver < solvers; ++solver) {
        const SolverChoice &choice = trials.conditions()[request.condition].solvers[solver];
        Chart::Series series{choice.shortName(), colourOf(choice)};
        for (int bar = 0; first + bar * width <= most; ++bar)
            series.points.append(Chart::Point{first + bar * width});
        for (qint64 trial = summary.trials - 1; trial >= 0; --trial) {
            if (const auto value =
                    trials.resultsOf({trial, request.condition})[solver][request.measure]) {
                Chart::Point &bar = series.points[qsizetype((*value - first) / width)];
                bar.y += 1;
                bar.trial = {trial, request.condition};
            }
        }
        chart.series.append(series);
    }
    return chart;
}

Chart scatterOf(const Trials &trials, const Summary &summary, const ChartRequest &request)
{
    const QList<SolverChoice> &solvers = trials.conditions()[request.condition].solvers;
    const auto axis = [&](int solver) {
        return QStringLiteral("%1: %2").arg(solvers[solver].shortName(), nameOf(request.measure));
    };
    const qint64 count = std::min(summary.trials, mostDots);
    Chart::Series dots{Text::tr("One maze")};
    for (qint64 trial = 0; trial < count; ++trial) {
        const auto race = trials.resultsOf({trial, request.condition});
        const auto x = race[request.solverA][request.measure];
        const auto y = race[request.solverB][request.measure];
        if (x && y)
            dots.points.append({double(*x), double(*y), 0, {trial, request.condition}});
    }
    return {Chart::Kind::Scatter,
            subjectOf(trials, request.condition, count),
            axis(request.solverA),
            axis(request.solverB),
            {dots}};
}

/// The trial that comes nearest to a row's mean.
TrialId typicalTrial(const Trials &trials, qint64 count, const SummaryRow &row, Measure measure)
{
    TrialId typical{0, row.condition};
    double nearest = std::numeric_limits<double>::max();
    for (qint64 trial = 0; trial < std::min(count, mostDots); ++trial) {
        const auto value = trials.resultsOf({trial, row.condition})[row.solver][measure];
        if (value && std::abs(*value - row[measure].mean) < nearest) {
            nearest = std::abs(*value - row[measure].mean);
            typical.trial = trial;
        }
    }
    return typical;
}

Chart linesOf(const Trials &trials, const Summary &summary, Measure measure)
{
    using Sweep = Experiment::Sweep;
    const Experiment &experiment = trials.experiment();
    const bool isSwept = experiment.sweep != Sweep::None;
    const QStringList axes{Text::tr("Generator"),
                           Text::tr("Cells in the maze"),
                           Text::tr("Dead ends opened (%)"),
                           Text::tr("Neighbour order"),
                           Text::tr("Cells with terrain (%)"),
                           Text::tr("Weight of h")};
    Chart chart{
        Chart::Kind::Lines,
        Text::tr("Means with 95% intervals, each over %Ln maze(s)", nullptr, int(summary.trials))
            + (experiment.sweep == Sweep::Size || !experiment.files.isEmpty()
                   ? QString()
                   : QStringLiteral(" · ") + Text::size(experiment.recipe.size)),
        axes[int(experiment.sweep)], nameOf(measure)};

    // Without a sweep, the generators go along the axis.
    const qsizetype perLine = isSwept ? experiment.steps.size() : experiment.generators.size();
    for (const Condition &condition :
         trials.conditions().first(!isSwept || experiment.sweep == Sweep::Order ? perLine : 0))
        chart.categories.append(isSwept                      ? condition.value
                                : experiment.files.isEmpty() ? condition.recipe.generator->name()
                                                             : QString());
    for (const SummaryRow &row : summary.rows) {
        const Condition &condition = trials.conditions()[row.condition];
        const qsizetype index = row.condition / perLine * experiment.solvers.size() + row.solver;
        if (index == chart.series.size()) {
            const QString name = experiment.solvers[row.solver].shortName();
            chart.series.append(
                {isSwept && experiment.generators.size() > 1
                     ? QStringLiteral("%1, %2").arg(name, condition.recipe.generator->name())
                     : name,
                 colourOf(experiment.solvers[row.solver])});
        }
        if (row[measure].count > 0)
            chart.series[index].points.append({isSwept ? condition.position : row.condition,
                                               row[measure].mean, row[measure].margin,
                                               typicalTrial(trials, summary.trials, row, measure)});
    }
    for (Chart::Series &series : chart.series)
        std::stable_sort(series.points.begin(), series.points.end(),
                         [](const Chart::Point &a, const Chart::Point &b) { return a.x < b.x; });
    return chart;
}

} // namespace

Chart chartOf(const Trials &trials, const Summary &summary, const ChartRequest &request)
{
    using Kind = Chart::Kind;
    Chart chart = request.kind == Kind::Lines       ? linesOf(trials, summary, request.measure)
                  : request.kind == Kind::Histogram ? histogramOf(trials, summary, request)
                                                    : scatterOf(trials, summary, request);
    chart.isLogY = request.isLog;
    chart.isLogX = request.isLog
                   && (request.kind == Kind::Scatter
                       || (request.kind == Kind::Lines
                           && trials.experiment().sweep == Experiment::Sweep::Size));
    return chart;
}
