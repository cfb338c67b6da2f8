#include "DeskFixture.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "view/ChartView.h"
#include "window/dialogs/ExperimentWindow.h"
#include "window/docks/CounterDock.h"
#include "window/widgets/LegendBar.h"

/// What the docks, the legend, the sliders and the charts show.
class ReadoutTest : public DeskFixture
{
    Q_OBJECT

    /// The title, then each counter that is on show as "Name: value".
    QStringList countersOf(int dock)
    {
        const CounterDock *shown = m_desk->window.findChildren<CounterDock *>().at(dock);
        const auto *list = shown->findChild<QListView *>();
        QStringList texts{shown->windowTitle()};
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            if (!list->isRowHidden(row))
                texts.append(list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString());
        }
        return texts;
    }

private slots:
    void theDocksShowBfsAndDfsFromTheFirstLaunchOn()
    {
        QCOMPARE(countersOf(0).first(2) + countersOf(1).first(2),
                 QStringList({"BFS", "State: Not run", "DFS", "State: Not run"}));
        const QWidget &list = *m_desk->window.findChild<CounterDock *>()->widget();
        const QImage before = m_desk->onScreen(list);
        for (const Qt::Key solver : {Qt::Key_2, Qt::Key_1}) {
            m_desk->press(solver, Qt::ControlModifier);
            m_desk->press(Qt::Key_End);
        }
        for (int dock = 0; const QString solver : {"bfs", "dfs"}) {
            const OracleSearch expected = oracleSearch(model().maze(), solver);
            const QStringList shown = countersOf(dock++);
            QCOMPARE(shown.first(3),
                     QStringList({solver.toUpper(), "State: Finished",
                                  QString("Visited: %1").arg(expected.visited.size())}));
            QVERIFY(shown.contains(QString("Peak: %1").arg(expected.peakFrontier))
                    && shown.contains(QString("Moves: %1").arg(expected.route.size())));
        }
        QVERIFY(m_desk->onScreen(list) != before);
    }

    void theInspectorListsTheQueueAndSaysWhy()
    {
        model().open({Maze::empty(Grid(5, 5))});
        m_desk->press(Qt::Key_I, Qt::ControlModifier);
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Period, Qt::Key_Period})
            m_desk->press(key);
        const auto *dock = m_desk->window.findChild<QDockWidget *>("InspectorDock");
        const QAbstractItemModel *table = dock->findChild<QTableView *>()->model();
        QStringList rows;
        for (int row = 0; row < table->rowCount(); ++row)
            rows.append(table->index(row, 0).data().toString()
                        + " g=" + table->index(row, 1).data().toString());
        QCOMPARE(rows, QStringList({"A2 g=1", "C1 g=2", "B2 g=2"}));
        QCOMPARE(dock->findChild<QLabel *>("why")->text(),
                 "B1 had waited longest: it joined the queue at step 1.");
    }

    void theLegendNamesAndPaintsWhatIsOnShow()
    {
        const auto *legend = m_desk->window.findChild<LegendBar *>();
        const auto shows = [&](const QColor &colour) {
            const QImage image = m_desk->onScreen(*legend);
            const auto *first = reinterpret_cast<const QRgb *>(image.constBits());
            return std::count(first, first + image.sizeInBytes() / 4, colour.rgb()) > 10;
        };
        QCOMPARE(legend->accessibleDescription(), "You, Your trail, Start, Goal");
        QVERIFY(shows(Theme::light().player) && !shows(Theme::light().frontier));
        m_desk->trigger("race");
        QVERIFY(legend->accessibleDescription().startsWith("Visited, early to recent, Frontier"));
        QVERIFY(!shows(Theme::light().player) && shows(Theme::light().frontier));
    }

    void theSlidersFollowTheTimelineAndMoveIt()
    {
        model().open({Maze::empty(Grid(40, 1))});
        m_desk->trigger("solve");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Comma})
            m_desk->press(key);
        auto *position = m_desk->window.findChild<QSlider *>("position");
        const auto *step = m_desk->window.findChild<QLabel *>("step");
        QCOMPARE(std::pair(position->value(), step->text()),
                 std::pair(39, QString("Step 39 of 40")));
        QTest::keyClick(position, Qt::Key_Left);
        QVERIFY(countersOf(0).contains("Visited: 38"));

        const auto *speed = m_desk->window.findChild<QSlider *>("speed");
        const int before = speed->value();
        m_desk->press(Qt::Key_BracketRight);
        QVERIFY(speed->value() > before);
        QCOMPARE(m_desk->window.findChild<QLabel *>("speedText")->text(), "16 steps/s");
    }

    void aChartHasItsDotWhereTheCountsSay()
    {
        m_desk->trigger("experiment");
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("trials")->setValue(1);
        QTest::keyClick(experiment->findChild<QComboBox *>("kind"), Qt::Key_Down);
        experiment->findChild<QPushButton *>("run")->click();
        QTRY_VERIFY(experiment->findChild<QPushButton *>("lopsided")->isEnabled());
        auto *chart = experiment->findChild<ChartView *>();
        const auto visited = [&](const char *solver) {
            return double(oracleSearch(model().maze(), solver).visited.size());
        };
        const QImage image = chart->grab().toImage();
        QVERIFY(
            image.pixelColor(chart->painter().positionOf(visited("bfs"), visited("dfs")).toPoint())
                .hsvSaturation()
            > 60);
        QVERIFY(
            image.pixelColor(chart->painter().positionOf(visited("dfs"), visited("bfs")).toPoint())
                .hsvSaturation()
            < 30);
    }
};

MAZERACE_TEST(ReadoutTest, QApplication)
#include "ReadoutTest.moc"
