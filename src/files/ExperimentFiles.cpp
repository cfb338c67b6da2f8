#include "files/ExperimentFiles.h"

#include "files/AtomicFile.h"
#include "files/Csv.h"
#include "files/Surfaces.h"
#include "generate/MazeCode.h"
#include "render/ChartPainter.h"
#include "render/Paper.h"

#include <QPainter>

namespace {

/// The columns of a row that tell of its maze.
struct MazeFields
{
    QByteArray seed;
    QByteArray recipe;
    QByteArray source;
    int sideCount;
};

MazeFields fieldsOfTrial(const Trials &trials, TrialId id)
{
    const auto number = [](auto value) { return QByteArray::number(value); };
    if (const NamedMaze *file = trials.fileOf(id)) {
        const Grid &grid = file->maze.grid();
        return {{},
                QByteArrayList{"", number(grid.width()), number(grid.height()), "", ""}.join(','),
                ',' + csvText(file->name),
                grid.sideCount()};
    }
    const Recipe recipe = trials.recipeOf(id);
    return {number(recipe.seed),
            QByteArrayList{recipe.generator->id, number(recipe.size.width()),
                           number(recipe.size.height()), number(recipe.loops),
                           number(recipe.terrain)}
                .join(','),
            codeOf(recipe).toLatin1(), recipe.grid().sideCount()};
}

} // namespace

void writeTrialsCsv(const QString &path, const Trials &trials, qint64 count,
                    const Progress &progress)
{
    writeAtomically(path, [&](QIODevice &file) { writeTrialsCsv(file, trials, count, progress); });
}

void writeTrialsCsv(QIODevice &file, const Trials &trials, qint64 count, const Progress &progress)
{
    const qsizetype conditions = trials.conditions().size();
    file.write("seed,solver,visited,moves,cost,peakFrontier,steps,outcome,generator,width,"
               "height,loops,terrain,order,code");
    file.write(trials.experiment().files.isEmpty() ? "\n" : ",file\n");
    QList<QByteArrayList> solverFields(conditions);
    for (qsizetype index = 0; index < conditions; ++index) {
        for (const SolverChoice &solver : trials.conditions()[index].solvers)
            solverFields[index].append(solver.program ? csvText(solver.text())
                                                      : solver.text().toLatin1());
    }
    QByteArray rows;
    for (qint64 maze = 0; maze < count * conditions; ++maze) {
        progress.report(maze, count * conditions);
        const TrialId id{maze / conditions, int(maze % conditions)};
        const Condition &condition = trials.conditions()[id.condition];
        const MazeFields fields = fieldsOfTrial(trials, id);
        rows.resize(0);
        for (qsizetype solver = 0; const TrialResult &result : trials.resultsOf(id)) {
            rows.append(fields.seed)
                .append(',')
                .append(solverFields.at(id.condition).at(solver))
                .append(',');
            for (const Measure measure : allMeasures)
                rows.append(result[measure] ? QByteArray::number(*result[measure]) : QByteArray())
                    .append(',');
            rows.append(QByteArray::number(result.steps))
                .append(',')
                .append(idOf(result.outcome).data())
                .append(',')
                .append(fields.recipe)
                .append(',')
                .append(condition.solvers[solver++]
                            .orderIn(condition.order)
                            .on(fields.sideCount)
                            .letters()
                            .c_str())
                .append(',')
                .append(fields.source)
                .append('\n');
        }
        file.write(rows);
    }
}

void writeChart(const QString &path, const Chart &chart, const Theme &theme,
                const std::optional<QPageSize> &paper)
{
    constexpr QSize size(900, 560);
    const auto paint = [&](QPainter &painter) {
        QFont font;
        font.setPixelSize(15);
        ChartPainter(chart, QRectF({}, size), font, theme).paint(painter);
    };
    requirePictureSuffix(path);
    requireFonts();
    if (suffixOf(path) == u"svg")
        return writeSvg(path, size, paint);
    if (suffixOf(path) == u"pdf") {
        const QPageLayout page = landscapePage(paper, size);
        return writePdf(path, page, chart.title, 1, [&](QPainter &painter, int) {
            const QSizeF room = page.paintRectPixels(dotsPerInch).size();
            const double factor =
                std::min(room.width() / size.width(), room.height() / size.height());
            painter.scale(factor, factor);
            paint(painter);
        });
    }
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    writePng(path, image);
}

QLatin1String idOf(Outcome outcome)
{
    return QLatin1String(
        std::array{"searching", "found", "no-route", "gave-up", "fault"}[std::size_t(outcome)]);
}

QLatin1String idOf(Measure measure)
{
    return QLatin1String(
        std::array{"visited", "moves", "cost", "peakFrontier"}[std::size_t(measure)]);
}
