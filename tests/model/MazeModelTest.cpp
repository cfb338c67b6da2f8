#include "Races.h"
#include "arguments/Languages.h"
#include "generate/MazeCode.h"
#include "model/MazeDisplay.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QRandomGenerator>
#include <QSignalSpy>

class MazeModelTest : public QObject
{
    Q_OBJECT

private slots:
    void aRandomWalkAlongAThinMazeIsLongWork()
    {
        QCOMPARE(MazeModel::jobSizeFor({{32000, 1}, &generatorById("wilson")}), Job::Size::Long);
        QCOMPARE(MazeModel::jobSizeFor({{32000, 1}}), Job::Size::Quick);
    }

    void runsThatArePinnedDoNotChangeUnderASeek()
    {
        MazeModel model;
        model.open({Maze::empty(Grid(2100, 2000))});
        model.search({solverById("bfs")});
        model.playback().seek(10);
        QTRY_COMPARE(model.playback().step(), 10);
        const MazePicture pinned =
            model.race().lane(0).run->picture().detached({0, 0, 1, 1}, model.playback().pinRuns());
        model.playback().seek(5000);
        QTRY_COMPARE(model.playback().step(), 5000);
        QCOMPARE(pinned.markAt(50), Mark::None);
        QVERIFY(model.race().lane(0).run->picture().markAt(50) != Mark::None);
    }

    void strokesOnALargeMazeAddUpAndAreUndone()
    {
        const Maze before = Maze::empty(Grid(3000, 3000));
        MazeModel model;
        model.open({before});
        MazeDocument &document = model.document();
        document.expectEdits(true);
        Maze expected = before;
        for (Cell cell = 0; cell < 4; ++cell) {
            // With a spare copy ready, and without.
            if (cell % 2 == 0)
                QThreadPool::globalInstance()->waitForDone();
            document.edit([cell](MazeEdit &edit) { return edit.setCost(cell, 5); });
            document.endStroke("paint");
            expected.setCost(cell, 5);
        }
        QVERIFY(model.maze() == expected);
        QThreadPool::globalInstance()->waitForDone();
        document.undoStack().setIndex(0);
        QVERIFY(model.maze() == before);
    }

    void initTestCase()
    {
        QLocale::setDefault(QLocale::English);
        useLanguage("en");
    }

    void anyOrderOfSeeksEqualsAFreshRun_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("at once") << QSize(35, 25);
        QTest::newRow("on a worker") << QSize(500, 400);
    }
    void anyOrderOfSeeksEqualsAFreshRun()
    {
        QFETCH(const QSize, size);
        MazeModel model;
        Playback &playback = model.playback();
        model.generate({size, &allGenerators()[0], 1, 20, 20});
        model.search(solversFromText("astar,tremaux"));
        QTRY_VERIFY(playback.run(0));
        QRandomGenerator random(2);
        for (int round = 0; round < 12; ++round) {
            Steps target = 0;
            for (int burst = 0; burst < 3; ++burst)
                playback.seek(target = random.bounded(Steps(5), playback.length()));
            for (int back = 0; back < 5; ++back, --target)
                playback.stepBy(-1);
            QTRY_VERIFY(!playback.isBusy());
            QCOMPARE(playback.step(), target);
            for (int pane = 0; pane < 2; ++pane) {
                Recording recording(model.maze(),
                                    solve(model.maze(), model.race().solvers()[pane]).steps);
                const auto fresh =
                    model.race().solvers()[pane].info->createWatched(model.maze(), {}, recording);
                fresh->advance(target);
                const MazePicture picture = model.race().lane(pane).run->picture();
                QVERIFY(model.race().liveResults()[pane].counters == fresh->counters());
                QVERIFY(*picture.route == fresh->route());
                QVERIFY(std::equal(picture.marks.begin(), picture.marks.end(),
                                   recording.marks().begin()));
            }
        }
    }

    void theTimerGivesBothRacersTheSameSteps()
    {
        MazeModel model;
        model.generate({});
        model.search(solversFromText("bfs,dfs"));
        QCOMPARE(model.playback().speed(), Playback::ticksPerSecond);
        QSignalSpy advanced(&model, &MazeModel::changed);
        for (Steps before = 0; before < 10; before = model.playback().step()) {
            QVERIFY(advanced.wait());
            QVERIFY(model.playback().step() > before);
            for (const SearchResult &result : model.race().liveResults())
                QCOMPARE(result.counters.visited, model.playback().step());
        }
    }

    void requestsMadeWhileGeneratingAreCarriedOut()
    {
        MazeModel model;
        model.generate({{300, 300}, &generatorById("sidewinder")}, MazeModel::Build::Watched);
        for (int move = 0; move < 3; ++move)
            model.play([](Game &game) { game.walk(Direction::East); });
        model.search(solversFromText("dfs"));
        QTRY_VERIFY(model.race().lane(0).search());
        QCOMPARE(model.game().player().position(), QPoint(3, 0));
    }

    void aMoveCompletesABuildAtOnce()
    {
        MazeModel model;
        const MazeDisplay display(model);
        model.generate({}, MazeModel::Build::Watched);
        QVERIFY(model.race().isBuilding() && !(display.picture(0).maze == model.maze()));
        model.play([&](Game &game) { game.walk(model.maze().exits(0).first()); });
        QVERIFY(!model.race().isBuilding() && display.picture(0).maze == generate({}));
        QCOMPARE(model.game().player().moves(), 1);
    }

    void theNewestMazeWinsAndABadOneChangesNothing()
    {
        MazeModel model;
        const QList<Job *> jobs = model.findChildren<Job *>();
        model.generate({{3000, 3000}});
        model.generate({{5, 4}});
        model.generate({{0, 4}});
        QTRY_VERIFY(std::all_of(jobs.begin(), jobs.end(), std::mem_fn(&Job::isIdle)));
        QCoreApplication::processEvents();
        QCOMPARE(model.maze().grid().size(), QSize(5, 4));
    }

    void anEditIsNotLostToAMazeThatWasStillBeingMade()
    {
        MazeModel model;
        const QList<Job *> jobs = model.findChildren<Job *>();
        model.generate({});
        model.generate({{1000, 1000}});
        model.document().edit([](MazeEdit &edit) { return edit.setCost(40, 3); });
        QTRY_VERIFY(std::all_of(jobs.begin(), jobs.end(), std::mem_fn(&Job::isIdle)));
        QCoreApplication::processEvents();
        QCOMPARE(model.maze().cost(40), 3);
    }

    void strokesUndoAndRedoExactly()
    {
        QRandomGenerator random(4);
        MazeModel model;
        MazeDocument &document = model.document();
        model.generate({{6, 5}, &allGenerators()[0], 1, 0, 30});
        runToEnd(model, "dijkstra");
        QList<MazeContents> history{document.contents()};
        while (history.size() < 150) {
            for (int changes = random.bounded(1, 5); changes > 0; --changes) {
                document.edit(
                    [&, cell = random.bounded(30), yes = random.bounded(3) == 0](MazeEdit &edit) {
                        switch (random.bounded(5)) {
                        case 0:
                            return edit.setWall(cell, Direction(random.bounded(4)), yes);
                        case 1:
                            return edit.setSolid(cell, yes);
                        case 2:
                            return edit.setCost(cell, random.bounded(1, 10));
                        case 3:
                            return edit.setStart(cell);
                        default:
                            return edit.setGoal(cell, yes);
                        }
                    });
            }
            document.endStroke("stroke");
            if (!(history.last().maze == model.maze()))
                history.append(document.contents());
            QCOMPARE(document.undoStack().count(), history.size() - 1);
            QVERIFY(isSound(model.maze()));
            QVERIFY(!document.recipe()
                    || generate(recipeFromCode(document.code())) == model.maze());
            QVERIFY(model.race().liveResults()[0].hasEnded());
            QCOMPARE(model.race().liveResults()[0].cost, oracleBest(model.maze(), Weigh::Cost));
        }
        for (int jump = 0; jump < 40; ++jump) {
            document.undoStack().setIndex(jump < 39 ? random.bounded(150) : 0);
            const MazeContents &expected = history[document.undoStack().index()];
            QVERIFY(model.maze() == expected.maze && document.recipe() == expected.recipe);
        }
        QVERIFY(!document.isModified());
    }

    void movedEndsKeepACodeAndWallsDoNot()
    {
        MazeModel model;
        model.generate({});
        model.placeEnds(Placement::Farthest);
        QVERIFY(model.maze().start() != 0 || model.maze().goals() != QList{874});
        QVERIFY(generate(recipeFromCode(model.document().code())) == model.maze());
        QVERIFY(model.document().isModified());
        model.document().edit([](MazeEdit &edit) { return edit.setCost(40, 3); });
        model.document().endStroke("paint");
        QVERIFY(model.document().code().isEmpty() && model.document().isModified());
    }

    void requestsMadeWhileAnEmptyGridIsBuiltAreCarriedOut()
    {
        MazeModel model;
        model.openEmptyGrid({300, 300});
        model.play([](Game &game) { game.walk(Direction::South); });
        model.search(solversFromText("dfs"));
        QTRY_VERIFY(model.race().lane(0).search());
        QCOMPARE(model.game().player().position(), QPoint(0, 1));
    }

    void undoAmidAStrokeTakesTheStrokeBackToo()
    {
        const Maze before = Maze::empty(Grid(3, 1));
        MazeModel model;
        model.open({before});
        MazeDocument &document = model.document();
        document.edit([](MazeEdit &edit) { return edit.setWall(0, Direction::East, true); });
        document.endStroke("wall");
        document.edit([](MazeEdit &edit) {
            return edit.setWall(1, Direction::East, true) && edit.moveGoal(2, 1);
        });
        document.undoStack().undo();
        QVERIFY(!document.edit([](MazeEdit &edit) { return edit.moveGoal(1, 0); }));
        QVERIFY(model.maze() == before);
    }

    void listenersHearOnceOfAWholeNewMaze()
    {
        MazeModel model;
        const MazeDisplay display(model);
        model.open({corridor(60)});
        model.setMode(MazeModel::Mode::Fog, true);
        model.setMode(MazeModel::Mode::Heat, true);
        model.challenge(solverById("bfs"), 1);
        model.setWorkspace(MazeModel::Workspace::Learn);
        model.setMode(MazeModel::Mode::Fog, false);
        model.play([](Game &game) { game.walkTo(50); });
        QList<QPoint> heard;
        const auto look = [&] { heard.append(model.game().player().position()); };
        connect(&model, &MazeModel::changed, this, look);
        connect(&model.document(), &MazeDocument::statusChanged, this, look);
        connect(&display, &MazeDisplay::changed, this, look);
        const QSignalSpy changes(&model, &MazeModel::changed);
        model.open({corridor(3)});
        QCOMPARE(changes.size(), 1);
        QVERIFY(heard.size() >= 3 && heard.count(QPoint()) == heard.size());
        QCOMPARE(display.picture(0).marks.size(), 3);
    }

    void stepsBackFromAnUnknownEndCountFromTheRealOne()
    {
        MazeModel model;
        model.open({Maze::empty(Grid(300, 300))});
        runToEnd(model, "bfs");
        QCOMPARE(model.playback().phase(), Playback::Phase::Loading);
        for (const Steps steps : {5, -1, -1})
            model.playback().stepBy(steps);
        QTRY_COMPARE(model.playback().step(), 300 * 300 - 2);
    }

    void modesGiveWayToEachOther()
    {
        using enum MazeModel::Mode;
        MazeModel model;
        model.generate({});
        for (const MazeModel::Mode mode : {Fog, Editing, Fog})
            model.setMode(mode, true);
        QVERIFY(model.isOn(Editing) && !model.isOn(Fog));
        model.challenge(solverById("bfs"), 1);
        QVERIFY(!model.isOn(Editing));
        model.setMode(Editing, true);
        QVERIFY(!model.rival());
        model.setMode(Presentation, true);
        QVERIFY(!model.isOn(Editing));
    }
};

MAZERACE_TEST(MazeModelTest, QCoreApplication)
#include "MazeModelTest.moc"
