#include "files/ExperimentFiles.h"

#include "files/AtomicFile.h"
#include "files/Surfaces.h"
#include "generate/MazeCode.h"
#include "render/ChartPainter.h"
#include "render/Paper.h"

#include <QPainter>

void writeTrialsCsv(const QString &path, const Trials &trials, qint64 count,
                    const Progress &progress)
{
    writeAtomically(path, [&](QIODevice &file) { writeTrialsCsv(file, trials, count, progress); });
}

void writeTrialsCsv(QIODevice &file, const Trials &trials, qint64 count, const Progress &progress)
{
    const QList<SolverChoice> &solvers = trials.experiment().solvers;
    QByteArrayList solverFields;
    for (const SolverChoice &solver : solvers)
        solverFields.append(solver.text().toLatin1());
    QByteArrayList conditionFields;
    for (const Condition &condition : trials.conditions()) {
        const Recipe &recipe = condition.recipe;
        conditionFields.append(
            QByteArrayList{recipe.generator->id, QByteArray::number(recipe.size.width()),
                           QByteArray::number(recipe.size.height()),
                           QByteArray::number(recipe.loops), QByteArray::number(recipe.terrain)}
                .join(','));
    }
    file.write("seed,solver,visited,moves,cost,peakFrontier,steps,outcome,generator,width,"
               "height,loops,terrain,order,code\n");
    QByteArray rows;
    for (qint64 maze = 0; maze < count * conditionFields.size(); ++maze) {
        progress.report(maze, count * conditionFields.size());
        const TrialId id{maze / conditionFields.size(), int(maze % conditionFields.size())};
        const Recipe recipe = trials.recipeOf(id);
        const QByteArray code = codeOf(recipe).toLatin1();
        const NeighbourOrder order = trials.conditions()[id.condition].order;
        rows.resize(0);
        for (qsizetype solver = 0; const TrialResult &result : trials.resultsOf(id)) {
            rows.append(QByteArray::number(recipe.seed))
                .append(',')
                .append(solverFields.at(solver))
                .append(',');
            for (const Measure measure : allMeasures)
                rows.append(result[measure] ? QByteArray::number(*result[measure]) : QByteArray())
                    .append(',');
            rows.append(QByteArray::number(result.steps))
                .append(',')
                .append(idOf(result.outcome).data())
                .append(',')
                .append(conditionFields.at(id.condition))
                .append(',')
                .append(solvers[solver++].orderIn(order).letters().c_str())
                .append(',')
                .append(code)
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
        std::array{"searching", "found", "no-route", "gave-up"}[std::size_t(outcome)]);
}

QLatin1String idOf(Measure measure)
{
    return QLatin1String(
        std::array{"visited", "moves", "cost", "peakFrontier"}[std::size_t(measure)]);
}
