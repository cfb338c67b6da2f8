#include "DeskFixture.h"
#include "analysis/MazeStatistics.h"
#include "generate/MazeCode.h"
#include "play/Challenges.h"
#include "play/Levels.h"
#include "storage/Achievements.h"
#include "storage/StoredJson.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/play/PlayBar.h"
#include "window/play/WinCard.h"

#include <set>

class PlayingTest : public DeskFixture
{
    Q_OBJECT

    QString gameName() { return m_desk->window.findChild<PlayBar *>()->accessibleName(); }
    WinCard &card() { return *m_desk->window.findChild<WinCard *>(); }
    QString stars() { return card().findChild<QWidget *>("stars")->accessibleName(); }
    std::string bestRoute()
    {
        return oracleSearch(model().maze(), "bfs",
                            NeighbourOrder(model().maze().grid().sideCount()).letters())
            .route;
    }

    /// With the button held, through the middle of each cell.
    void trace(const std::string &letters)
    {
        const Maze maze = model().maze();
        Cell cell = model().game().player().cell();
        const auto position = [&] { return m_desk->view().positionOf(maze.grid().pointOf(cell)); };
        m_desk->onScreen(m_desk->window);
        QTest::mousePress(m_desk->view().viewport(), Qt::LeftButton, {}, position());
        for (const char letter : letters) {
            cell = maze.neighbour(cell, *directionFromLetter(letter, maze.grid().sideCount()));
            QTest::mouseMove(m_desk->view().viewport(), position());
        }
        QTest::mouseRelease(m_desk->view().viewport(), Qt::LeftButton, {}, position());
    }

private slots:
    void theLadderRisesThroughEveryShape()
    {
        std::set<Shape> shapes;
        QList<qint64> difficulties;
        for (const Level &level : allLevels()) {
            const Maze maze = generate(level.recipe());
            shapes.insert(maze.grid().shape());
            QVERIFY(oracleBest(maze) && MazeModel::jobSizeFor(level.recipe()) == Job::Size::Quick);
            if (!level.hasFog)
                difficulties.append(routeStatisticsOf(maze)->difficulty());
        }
        QCOMPARE(shapes.size(), 5U);
        QVERIFY(std::is_sorted(difficulties.begin(), difficulties.end()));
        QVERIFY(difficulties.first() < 5 && difficulties.last() > 500);
    }

    void levelsAreTracedOneAfterAnotherAndKeepTheirStars()
    {
        m_home.emplace();
        m_desk.emplace(Launch());
        m_desk->press(Qt::Key_F7);
        for (int level = 1; level <= 15; ++level) {
            QCOMPARE(gameName(), QString("Level %1").arg(level));
            QCOMPARE(model().isOn(MazeModel::Mode::Fog), level == 12);
            trace(bestRoute());
            QVERIFY(card().isVisible() && !model().document().isModified());
            QCOMPARE(stars(), "3 stars");
            m_desk->press(Qt::Key_Return);
        }
        QCOMPARE(Achievements::load().levels.size(), 15);
        m_desk->window.close();
        m_desk.emplace(Launch());
        QCOMPARE(gameName(), "Level 16");
        m_desk->trigger("records");
        QTRY_COMPARE(m_desk->open<QDialog>()->findChild<QTableView *>()->model()->rowCount(), 15);
    }

    void detoursAndHelpCostStars()
    {
        QCOMPARE(starsFor(112, 100, false, false), 3);
        QCOMPARE(starsFor(114, 100, false, false), 2);
        QCOMPARE(starsFor(154, 100, false, false), 1);
        QCOMPARE(starsFor(200, 100, true, false), 3);
        QCOMPARE(starsFor(100, 100, false, true), 2);
    }

    void aPointerDoesNotLeadThroughWallsAndAFarClickGetsASign()
    {
        Maze maze(Grid(5, 1));
        maze.setPassage(0, Direction::East, true);
        maze.setPassage(2, Direction::East, true);
        model().open({maze});
        m_desk->press(Qt::Key_F7);
        trace("EEE");
        QCOMPARE(model().game().player().cell(), 1);
        const QPoint far = m_desk->view().positionOf({3, 0});
        QTest::mouseClick(m_desk->view().viewport(), Qt::LeftButton, {}, far);
        QCOMPARE(m_desk->onScreen(m_desk->view()).pixelColor(far + QPoint(0, 15)),
                 m_desk->models.scene.theme().wrong);
    }

    void pausingCoversTheMazeAndStopsTheClock()
    {
        m_desk->press(Qt::Key_F7);
        const std::string route = bestRoute();
        m_desk->walk(route.substr(0, 2));
        m_desk->press(Qt::Key_P);
        m_desk->walk(route.substr(2, 2));
        const QImage shown = m_desk->onScreen(m_desk->view());
        const auto *first = reinterpret_cast<const QRgb *>(shown.constBits());
        QCOMPARE(std::count(first, first + shown.sizeInBytes() / 4,
                            m_desk->models.scene.theme().wall.rgb()),
                 0);
        QVERIFY(!model().game().isClockRunning() && model().game().player().moves() == 2);
        m_desk->press(Qt::Key_P);
        QVERIFY(model().game().isClockRunning());
    }

    void theDailyMazeHasAStreakAndAResultToCopy()
    {
        const QDate today = QDate::currentDate();
        Achievements::update([&](Achievements &stored) {
            for (const auto &[ago, onTheDay] :
                 {std::pair(1, true), {2, true}, {3, false}, {4, true}})
                stored.days[today.addDays(-ago)] = {1, 1000, 10, onTheDay};
        });
        m_desk->press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(gameName(), "Daily maze, " + today.toString(Qt::ISODate));
        m_desk->walk(bestRoute());
        card().findChild<QPushButton *>("copy")->click();
        QVERIFY(QApplication::clipboard()->text().contains(gameName() + " · ★★★"));
        QVERIFY(QApplication::clipboard()->text().endsWith("3 days."));
    }

    void damagedStarsAreSetAsideWithAMessage()
    {
        writeFile(dataFolder("play") + "/stars.json", "{\"version\": 1, \"da");
        m_desk->trigger("levels");
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("set-aside"));
        QCOMPARE(m_home->stored("play").filter("set-aside").size(), 1);
    }

    void aRivalHasNoPaneUntilItsSearchIsWatched()
    {
        model().challenge(solverById("bfs"), 1);
        QVERIFY(m_desk->window.findChild<PlayBar *>()->isVisible());
        m_desk->walk(bestRoute());
        QVERIFY(!m_desk->view(1).isVisible());
        QCOMPARE(card().findChild<QLabel *>("title")->text(), "You beat BFS!");
        card().findChild<QPushButton *>("watch")->click();
        QVERIFY(m_desk->view(1).isVisible() && model().playback().isPlaying());
    }

    void switchingLosesNothing()
    {
        m_desk->walk(bestRoute().substr(0, 3));
        model().search(solversFromText("astar,dfs,ucs"), Playback::Position{.offset = 40});
        m_desk->press(Qt::Key_I, Qt::ControlModifier);
        const QStringList before = copiedResults();
        const auto docksShown = [&] {
            const QList<QDockWidget *> docks = m_desk->window.findChildren<QDockWidget *>();
            return std::count_if(docks.begin(), docks.end(), std::mem_fn(&QWidget::isVisible));
        };
        for (const Qt::Key key : {Qt::Key_F7, Qt::Key_F8}) {
            m_desk->press(key);
            QCOMPARE(docksShown(), 0);
        }
        m_desk->press(Qt::Key_F6);
        QCOMPARE(copiedResults(), before);
        QCOMPARE(docksShown(), 4);
    }

    void theEditorSaysWhenThereIsNoRoute()
    {
        model().open({Maze::empty(Grid(2, 1))});
        editAWall();
        QVERIFY(
            m_desk->window.findChild<QLabel *>("headline")->text().contains("cannot be solved"));
        m_desk->trigger("exportPicture");
        QTRY_VERIFY(m_desk->open<QDialog>()->findChild<QLabel *>("note")->text().contains(
            "cannot be solved"));
    }
};

MAZERACE_TEST(PlayingTest, QApplication)
#include "PlayingTest.moc"
