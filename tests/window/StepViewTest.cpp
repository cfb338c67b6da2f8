#include "DeskFixture.h"
#include "generate/MazeCode.h"
#include "support/TestMain.h"
#include "window/widgets/StepPanel.h"

class StepViewTest : public DeskFixture
{
    Q_OBJECT

    /// The frontier's title, the waiting cells, the current line, and the reason.
    QStringList panel(int lane = 0)
    {
        return m_desk->window.findChild<Stage *>()
            ->view(lane)
            .parentWidget()
            ->findChild<StepPanel *>()
            ->accessibleDescription()
            .split('\n');
    }
    QString headline() { return m_desk->window.findChild<QLabel *>("headline")->text(); }
    void raceInOpenRoom(const QString &solvers, Steps step)
    {
        model().open({Maze::empty(Grid(4, 3))});
        model().search(solversFromText(solvers), Playback::Position{.offset = step});
        m_desk->onScreen(m_desk->window);
    }
    void click(QPoint cell)
    {
        QTest::mouseClick(m_desk->view().viewport(), Qt::LeftButton, {},
                          m_desk->view().positionOf(cell));
    }
    int pixelsOf(const QColor &colour, int lane = 0)
    {
        const QImage image = m_desk->onScreen(m_desk->view(lane));
        const auto *first = reinterpret_cast<const QRgb *>(image.constBits());
        return int(std::count(first, first + image.sizeInBytes() / 4, colour.rgb()));
    }

private slots:
    void onlyASmallMazeHasItUnasked()
    {
        const auto *steps = m_desk->view().parentWidget()->findChild<StepPanel *>();
        m_desk->trigger("race");
        QVERIFY(!steps->isVisible());
        raceInOpenRoom("bfs,dfs", 1);
        QVERIFY(steps->isVisible());
        QCOMPARE(m_desk->view(0).size(), m_desk->view(1).size());
        m_desk->trigger("stepView");
        QVERIFY(!steps->isVisible());
    }

    void eachLaneShowsItsOwnFrontierAndReason()
    {
        raceInOpenRoom("bfs,dfs,astar", 2);
        QCOMPARE(panel(0),
                 QStringList({"Queue, oldest first", "A2 C1 B2", "add it to the back of the queue",
                              "B1 had waited longest: it joined the queue at step 1."}));
        QCOMPARE(panel(1).mid(0, 2), QStringList({"Stack, top first", "C1 B2 A2"}));
        QCOMPARE(panel(2).last(),
                 "B1 tied with A2 at f = 1 + 4 = 5, and comes first in the order of neighbours.");
        QVERIFY(m_desk->models.display.notes(0)->waiting.first().rank.isEmpty());
        QCOMPARE(m_desk->models.display.notes(2)->waiting.first().sum, "2+3");
    }

    void threeLinesMakeOneStep()
    {
        raceInOpenRoom("bfs", 1);
        for (const char *line :
             {"take the cell that has waited longest", "if it is the goal: stop"}) {
            m_desk->press(Qt::Key_N);
            QCOMPARE(panel().mid(1, 2), QStringList({"A2", line}));
            QCOMPARE(model().race().lane(0).result.counters.visited, 1);
        }
        m_desk->press(Qt::Key_N);
        QCOMPARE(panel().at(1), "A2 C1 B2");
        QCOMPARE(model().playback().step(), 2);
    }

    void theQuizTakesTiesAndExplainsMistakes()
    {
        raceInOpenRoom("bfs", 1);
        m_desk->press(Qt::Key_U);
        QCOMPARE(panel().at(1), "");
        click({0, 1});
        QVERIFY(headline().startsWith("Right: A2 ties with B1"));
        click({2, 0});
        QVERIFY(headline().startsWith("No: C1 has 2 moves, but A2 waits with 1 move."));
        QVERIFY(pixelsOf(m_desk->models.scene.theme().wrong) > 50);
        click({3, 2});
        QVERIFY(headline().startsWith("No: D3 is not waiting."));
        click({0, 1});
        QVERIFY(headline().endsWith("Score: 1 of 2"));
        QCOMPARE(model().playback().step(), 3);
        QVERIFY(!model().game().hasBegun());
    }

    void onlyAWeightAboveOneOverestimates()
    {
        raceInOpenRoom("astar,astar:weight=2", 1);
        m_desk->trigger("overestimates");
        QCOMPARE(pixelsOf(m_desk->models.scene.theme().wrong, 0), 0);
        QVERIFY(pixelsOf(m_desk->models.scene.theme().wrong, 1) > 100);
        const MazePicture picture = m_desk->models.display.picture(1);
        QVERIFY(picture.overestimates(10) && !picture.overestimates(11));
    }

    void aPresetSetsALane()
    {
        raceInOpenRoom("bfs", 1);
        m_desk->view().parentWidget()->findChild<QToolButton *>("settings")->click();
        auto *dialog = m_desk->open<QDialog>();
        QTest::keyClicks(dialog->findChild<QComboBox *>("preset"), "CS50: D");
        QVERIFY(dialog->findChild<QSpinBox *>("limit")->isVisible()
                && !dialog->findChild<QDoubleSpinBox *>()->isVisible());
        dialog->accept();
        QCOMPARE(model().race().solvers().first().text(), "dfs:mark=found:order=EWSN");
    }

    void everyAlgorithmHasPseudocodeWithACurrentLine()
    {
        m_desk->trigger("stepView");
        for (const GeneratorInfo &generator : allGenerators()) {
            model().generate({{5, 4}, &generator, 1});
            model().watchBuilding({.offset = 2});
            QVERIFY2(panel().at(2).size() > 8, generator.id);
        }
        for (const SolverInfo &solver : allSolvers()) {
            for (model().search({solver}, Playback::Position()); !model().playback().isAtEnd();
                 model().stepByLine())
                QVERIFY2(panel().at(2).size() > 8 && !panel().last().isEmpty(), solver.id);
        }
    }

    void theViewIsCopiedAsASlide()
    {
        raceInOpenRoom("bfs,dfs", 4);
        QApplication::clipboard()->clear();
        m_desk->trigger("copyPicture");
        QTRY_COMPARE(QApplication::clipboard()->image().size(), QSize(1920, 1080));
    }
};

MAZERACE_TEST(StepViewTest, QApplication)
#include "StepViewTest.moc"
