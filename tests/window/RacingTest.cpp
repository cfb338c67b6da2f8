#include "DeskFixture.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "view/ChartView.h"
#include "window/dialogs/ExperimentWindow.h"

class RacingTest : public DeskFixture
{
    Q_OBJECT

private slots:
    void keysRunARaceToItsEnd()
    {
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(m_desk->view(1).isVisible());
        m_desk->press(Qt::Key_Home);
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma})
            m_desk->press(key);
        QVERIFY(copiedResults()[2].startsWith("DFS\tPaused\t2\t"));
        for (int doubling = 0; doubling < 8; ++doubling)
            m_desk->press(Qt::Key_BracketRight);
        m_desk->press(Qt::Key_Space);
        QTRY_VERIFY(model().playback().isAtEnd());
        for (const QString solver : {"bfs", "dfs"}) {
            const OracleSearch expected = oracleSearch(model().maze(), solver);
            QCOMPARE(copiedResults()
                         .filter(QRegularExpression(QString("^%1\tFinished\t%2\t\\d+\t%3\t%3$")
                                                        .arg(solver.toUpper())
                                                        .arg(expected.visited.size())
                                                        .arg(expected.route.size())))
                         .size(),
                     1);
        }
        QVERIFY(m_desk->window.findChild<QLabel *>("headline")->text().contains("Least work"));
        m_desk->press(Qt::Key_Escape);
        QVERIFY(!m_desk->view(1).isVisible() && model().maze() == generate({}));
    }

    void aClickInTheInspectorLeavesTheKeysWithTheMaze()
    {
        m_desk->press(Qt::Key_I, Qt::ControlModifier);
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        m_desk->press(Qt::Key_Home);
        QApplication::processEvents();
        const auto *table = m_desk->window.findChild<QTableView *>("table");
        QTest::mouseClick(m_desk->window.windowHandle(), Qt::LeftButton, {},
                          table->viewport()->mapTo(&m_desk->window, QPoint(8, 8)));
        QVERIFY(table->selectionModel()->hasSelection());
        m_desk->press(Qt::Key_Period);
        QCOMPARE(model().playback().step(), 1);
    }

    void anExperimentKeepsEndsThatWerePutByHand()
    {
        Recipe recipe;
        recipe.goals = {{10, 5}};
        model().generate(recipe);
        m_desk->trigger("experiment");
        model().generate({});
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("trials")->setValue(1);
        experiment->findChild<QPushButton *>("run")->click();
        QTRY_VERIFY(experiment->findChild<QPushButton *>("lopsided")->isEnabled());
        experiment->findChild<QPushButton *>("lopsided")->click();
        QVERIFY(model().maze() == generate(recipe));
    }

    void theWheelZoomsAboutThePointerInBothPanes()
    {
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        QApplication::processEvents();
        const QPoint anchor = m_desk->view().positionOf({20, 15});
        for (int notch = 0; notch < 25; ++notch) {
            QWheelEvent wheel(anchor, {}, {}, {0, notch % 5 < 3 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_desk->view(1).viewport(), &wheel);
        }
        const Projection zoomed = m_desk->models.scene.camera().projection();
        QVERIFY(zoomed.cell > 40);
        QCOMPARE(cellOfPlace(zoomed.placeAt(anchor)), QPoint(20, 15));
    }

    void twoFingersPanAndDoNotZoom()
    {
        Camera &camera = m_desk->models.scene.camera();
        camera.zoomBy(5);
        const Projection before = camera.projection();
        QWheelEvent scroll({99, 99}, {}, {30, -20}, {60, -40}, {}, {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(m_desk->view().viewport(), &scroll);
        QCOMPARE(camera.projection().cell, before.cell);
        QCOMPARE((camera.projection().cornerOf({0, 0}) - before.cornerOf({0, 0})).toPoint(),
                 QPoint(30, -20));
    }

    void aPointOfAnExperimentOpensItsRace()
    {
        m_desk->trigger("experiment");
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("trials")->setValue(1);
        experiment->findChild<QLineEdit *>("seed")->setText("42");
        QTest::keyClick(experiment->findChild<QComboBox *>("kind"), Qt::Key_Down);
        experiment->findChild<QPushButton *>("run")->click();
        QTRY_VERIFY(experiment->findChild<QPushButton *>("lopsided")->isEnabled());
        const Maze maze = generate(Recipe().withSeed(42));
        auto *chart = experiment->findChild<ChartView *>();
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          chart->painter()
                              .positionOf(double(oracleSearch(maze, "bfs").visited.size()),
                                          double(oracleSearch(maze, "dfs").visited.size()))
                              .toPoint());
        QVERIFY(model().maze() == maze);
        QCOMPARE(model().race().solvers(), solversFromText("bfs,dfs"));
    }

    void aLongExperimentIsNotLostUnasked()
    {
        m_desk->trigger("experiment");
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("mazeWidth")->setValue(500);
        experiment->findChild<QSpinBox *>("trials")->setValue(1'000'000);
        auto *run = experiment->findChild<QPushButton *>("run");
        run->click();
        QTRY_VERIFY_WITH_TIMEOUT(experiment->holdsLongUnsavedWork(), 30'000);
        m_desk->trigger("quit");
        answer(QMessageBox::No);
        run->click();
        run->click();
        answer(QMessageBox::No);
        m_desk->trigger("quit");
        QVERIFY(m_desk->window.isVisible());
        answer(QMessageBox::Yes);
        QVERIFY(!m_desk->window.isVisible());
    }
};

MAZERACE_TEST(RacingTest, QApplication)
#include "RacingTest.moc"
