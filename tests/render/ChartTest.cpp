#include "render/ChartPainter.h"
#include "support/TestMain.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTest>

class ChartTest : public QObject
{
    Q_OBJECT

    static Chart chartFor(const QString &solvers, ChartRequest request)
    {
        Experiment experiment{{}, {&allGenerators().front()}, solversFromText(solvers), 30,
                              {}, Experiment::Sweep::Size};
        for (const int side : {5, 15, 45})
            experiment.steps.append({{{side, side}}, {}, "", double(side * side)});
        Trials trials(experiment);
        trials.run(1, {});
        return chartOf(trials, summarise(trials), request);
    }

    const Theme m_theme = Theme::light();

private slots:
    void equalSeriesBothShowInTheirOwnColours()
    {
        for (const Chart::Kind kind : {Chart::Kind::Lines, Chart::Kind::Histogram}) {
            const Chart chart = chartFor("bfs,dijkstra", {kind});
            QCOMPARE(chartFor("dijkstra", {kind}).series.first().colour,
                     chart.series.last().colour);
            QImage image(900, 560, QImage::Format_RGB32);
            QPainter painter(&image);
            ChartPainter(chart, image.rect(), {}, m_theme).paint(painter);
            const auto *below = reinterpret_cast<const QRgb *>(image.constScanLine(100));
            for (const Chart::Series &series : chart.series)
                QVERIFY(std::count(below, below + 900 * 400, m_theme.series(series.colour).rgb())
                        > 200);
        }
    }

    void aLogAxisGivesEqualRatiosEqualRoom()
    {
        const Chart chart = chartFor("bfs", {.kind = Chart::Kind::Lines, .isLog = true});
        const ChartPainter painter(chart, {0, 0, 900, 560}, {}, m_theme);
        QCOMPARE(painter.positionOf(90, 90) - painter.positionOf(30, 30),
                 painter.positionOf(900, 900) - painter.positionOf(300, 300));
    }
};

MAZERACE_TEST(ChartTest, QGuiApplication)
#include "ChartTest.moc"
