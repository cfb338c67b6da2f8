#include "arguments/CommandLine.h"
#include "arguments/Sweeps.h"
#include "arguments/Values.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Catalogue.h"
#include "files/AtomicFile.h"
#include "files/ExperimentFiles.h"
#include "files/MazeFiles.h"
#include "files/Surfaces.h"

#include <QJsonArray>

namespace {

Experiment experimentOf(const CommandLine &line)
{
    const bool hasFiles = !line.list().isEmpty();
    if (!hasFiles)
        line.require("trials");
    else if (line.has("trials"))
        throw Error(Text::tr("Each file is one trial, so --trials is not needed."));
    const ReadOptions options = hasFiles ? line.source().options : ReadOptions();
    const Recipe recipe = hasFiles ? Recipe() : line.recipe();
    Experiment experiment{
        recipe, line.has("generator") ? line.generators() : QList{recipe.generator},
        solversFromText(line.value("solver", QStringLiteral("bfs,dfs"))) + line.programs(),
        line.number("trials", 0, 1, Experiment::resultLimit), line.order()};
    if (line.has("sweep")) {
        const QString sweep = line.value("sweep");
        experiment.sweep =
            Experiment::Sweep(1
                              + choiceFromText(sweep.section(u'=', 0, 0), QStringLiteral("--sweep"),
                                               {"size", "loops", "order", "terrain", "weight"}));
        experiment.steps = sweepFromText(experiment.sweep, sweep.section(u'=', 1), recipe.shape);
    }
    if (line.has("code"))
        experiment.dropEndsThatDoNotFit();
    if (hasFiles)
        experiment.useFiles(
            readMazeFiles(line.list(), options, terminalProgress(Text::tr("Reading"))));
    return experiment;
}

ChartRequest chartRequestOf(const CommandLine &line, const Trials &trials)
{
    const Chart::Kind usual =
        trials.conditions().size() > 1 ? Chart::Kind::Lines : Chart::Kind::Histogram;
    return {Chart::Kind(line.choice("chart-type", {"histogram", "scatter", "lines"}, int(usual))),
            Measure(line.choice("measure", {"visited", "moves", "cost", "peak-frontier"})),
            0,
            0,
            std::min(1, int(trials.experiment().solvers.size()) - 1),
            line.has("log")};
}

QJsonValue jsonOfDistribution(const Distribution &sample)
{
    if (sample.count == 0)
        return {};
    const auto ofSeveral = [&](const QJsonValue &value) {
        return sample.count > 1 ? value : QJsonValue();
    };
    return QJsonObject{
        {"count", sample.count},
        {"mean", sample.mean},
        {"ci95", ofSeveral(QJsonArray{sample.mean - sample.margin, sample.mean + sample.margin})},
        {"median", sample.median},
        {"sd", ofSeveral(sample.deviation)},
        {"min", sample.least},
        {"max", sample.most}};
}

QJsonObject jsonOfSummary(const Trials &trials, const Summary &summary)
{
    QJsonArray results;
    for (const SummaryRow &row : summary.rows) {
        const Condition &condition = trials.conditions()[row.condition];
        const Recipe &recipe = condition.recipe;
        QJsonObject result{{"solver", condition.solvers[row.solver].text()},
                           {"generator", recipe.generator->id},
                           {"width", recipe.size.width()},
                           {"height", recipe.size.height()},
                           {"loops", recipe.loops},
                           {"terrain", recipe.terrain},
                           {"order", condition.order.letters().c_str()},
                           {"won", row.won},
                           {"tied", row.tied},
                           {"bestRoute", row.best},
                           {"failed", row.failed}};
        for (const char *field : {"generator", "width", "height", "loops", "terrain"}) {
            if (trials.fileOf({}))
                result.insert(QLatin1String(field), QJsonValue());
        }
        for (const Measure measure : allMeasures)
            result.insert(idOf(measure), jsonOfDistribution(row[measure]));
        results.append(result);
    }
    return {{"trials", summary.trials},
            {"seed",
             trials.fileOf({}) ? QJsonValue() : QString::number(trials.experiment().recipe.seed)},
            {"results", results}};
}

void printSummary(const Trials &trials, const Summary &summary)
{
    using Column = SummaryTable::Column;
    const int first = trials.conditions().size() > 1 ? Column::ConditionName : Column::SolverName;
    print(trials.fileOf({}) ? Text::tr("%Ln file(s)", nullptr, int(summary.trials))
                            : Text::tr("%Ln trial(s) from seed %1", nullptr, int(summary.trials))
                                  .arg(trials.experiment().recipe.seed));
    for (const Measure measure : allMeasures) {
        // The tally of wins is the same for every measure, and is given once.
        const int end = measure == Measure::Visited ? Column::ColumnCount : Column::Won;
        QList<QStringList> table(summary.rows.size() + 1);
        for (int index = first; index < end; ++index) {
            const auto column = Column(index);
            table.first().append(SummaryTable::titleOf(column));
            for (qsizetype row = 0; row < summary.rows.size(); ++row)
                table[row + 1].append(SummaryTable::textOf(
                    SummaryTable::valueOf(trials, summary.rows[row], measure, column), column,
                    QLocale()));
        }
        print(u'\n' + nameOf(measure));
        printTable(table, Column::Mean - first);
    }
}

} // namespace

int runCompare(const QStringList &arguments)
{
    CommandLine line(Text::tr("Runs solvers on many mazes. Trial i uses the seed plus i, and "
                              "--generator may list several."));
    line.addRecipe();
    line.addFiles();
    line.add("trials", Text::tr("How many mazes."), "N");
    line.add(
        "solver",
        Text::tr("One or more of %1 (default %2). Settings may follow an id, as in dfs:order=WNES.")
            .arg(idsOf(allSolvers()), QLatin1String("bfs,dfs")),
        "ID,...");
    line.addPrograms();
    line.addOrder();
    line.add("sweep",
             Text::tr("Vary one quantity: size=10x10,20x20 or loops=0,50,100 or order=NESW,WNES or "
                      "order=all or terrain=0,25,50 or weight=1,1.5,2."),
             "WHAT=VALUES");
    line.add("threads", Text::tr("How many threads (default: all cores)."), "N");
    line.add("csv", Text::tr("Write a row for each trial and solver."), "FILE");
    line.add("chart", Text::tr("Write a chart as .png, .svg or .pdf."), "FILE");
    line.add("chart-type", Text::tr("histogram, scatter (of the first two solvers) or lines."),
             "TYPE");
    line.add("measure", Text::tr("What the chart shows: visited, moves, cost or peak-frontier."),
             "WHAT");
    line.add("log", Text::tr("Give the chart a logarithmic axis."));
    line.addPaper();
    line.add("json", Text::tr("Print JSON."));
    if (!line.parse(arguments))
        return 0;

    Trials trials(experimentOf(line));
    const ChartRequest request = chartRequestOf(line, trials);
    const int threads = int(line.number("threads", QThread::idealThreadCount(), 1, 1024));
    const std::optional<QPageSize> paper = line.paperFor(line.value("chart"));
    const bool printsCsv = line.has("csv") && namesStandardOutput(line.value("csv"));
    if (printsCsv && line.has("json"))
        throw Error(
            Text::tr("CSV and JSON cannot both go to the standard output. Give --csv a file."));
    if (line.has("csv") && !printsCsv)
        requireWritable(line.value("csv"));
    if (line.has("chart")) {
        requirePictureSuffix(line.value("chart"));
        requireWritable(line.value("chart"));
        requireFonts();
        if (line.has("csv") && isSameFile(line.value("csv"), line.value("chart")))
            throw Error(Text::tr("--csv and --chart name the same file."));
    }

    trials.run(threads, terminalProgress(Text::tr("Running trials")));
    const Summary summary = summarise(trials);
    note(trials.firstFaults());
    if (line.has("csv") && !printsCsv)
        writeFiles([&](const Progress &progress) {
            writeTrialsCsv(line.value("csv"), trials, summary.trials, progress);
        });
    if (line.has("chart"))
        writeChart(line.value("chart"), chartOf(trials, summary, request), Theme::light(), paper);
    if (printsCsv)
        writeOutput([&](QIODevice &output) { writeTrialsCsv(output, trials, summary.trials, {}); });
    else if (line.has("json"))
        printJson(jsonOfSummary(trials, summary));
    else
        printSummary(trials, summary);
    return 0;
}
