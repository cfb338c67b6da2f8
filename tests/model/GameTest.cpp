#include "arguments/CommandLine.h"
#include "generate/MazeCode.h"
#include "model/MazeDisplay.h"
#include "play/Challenges.h"
#include "play/Steering.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Readings.h"
#include "support/TestMain.h"
#include "tables/Scoreboard.h"

#include <QSignalSpy>

using enum Direction;

namespace {

Maze forkedMaze()
{
    return readMaze(QByteArray("+-+-+-+-+-+\n"
                               "|S        |\n"
                               "+-+-+ +-+ +\n"
                               "|     |G  |\n"
                               "+-+-+-+-+-+\n"))
        .maze;
}

void walk(Game &game, std::string_view letters)
{
    for (const char letter : letters)
        game.walk(*directionFromLetter(letter));
}

} // namespace

class GameTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;
    std::optional<MazeModel> m_model;
    Game &game() { return m_model->game(); }
    QPoint position() { return game().player().position(); }

private slots:
    void init()
    {
        introduceApplication();
        m_home.emplace();
        m_model.emplace().open({forkedMaze()});
    }

    void wallsStopThePlayerAndTheGoalEndsTheWalk()
    {
        const QSignalSpy bumps(&game(), &Game::bumped);
        const QSignalSpy finishes(&game(), &Game::finished);
        walk(game(), "NSEEEESWE");
        QCOMPARE(bumps.size(), 2);
        QCOMPARE(finishes.size(), 1);
        QCOMPARE(game().player().trail()->letters(), "EEEESW");
    }

    void runningStopsAtJunctionsAndGoals()
    {
        game().run(East);
        QCOMPARE(position(), QPoint(2, 0));
        game().run(South);
        QCOMPARE(position(), QPoint(0, 1));
        game().run(East);
        game().run(East);
        QVERIFY(game().player().hasFinished());
    }

    void aClickWalksStraightOrOverTheTrail()
    {
        game().walkTo(7);
        QCOMPARE(game().player().moves(), 0);
        game().walkTo(2);
        walk(game(), "SWW");
        game().walkTo(1);
        QCOMPARE(game().player().trail()->letters(), "EESWWEENW");
    }

    void movesAreTakenBackAndRestartClearsAll()
    {
        walk(game(), "EES");
        game().takeBack();
        QCOMPARE(game().player().result().counters.visited, 3);
        QCOMPARE(position(), QPoint(2, 0));
        game().restart();
        game().takeBack();
        QVERIFY(game().state() == GameState() && position() == QPoint());
    }

    void theClockRunsOnlyBetweenFirstMoveAndFinishWhileAttended()
    {
        walk(game(), "N");
        QVERIFY(!game().isClockRunning());
        walk(game(), "E");
        QTRY_VERIFY(game().milliseconds() > 0);
        game().setAttended(false);
        QVERIFY(!game().isClockRunning() && game().milliseconds() > 0);
        game().setAttended(true);
        QVERIFY(game().isClockRunning());
        walk(game(), "EEESW");
        QVERIFY(!game().isClockRunning());
        QCOMPARE(clockText(67'460), "1:07.4");
    }

    void aHeldKeyKeepsMovingAndAnEarlyTurnIsTaken()
    {
        Steering steering(game(),
                          [this](Direction arrow, DirectionSet held) { game().walk(arrow, held); });
        steering.press(East);
        steering.press(South);
        steering.release(South);
        for (int tick = 0; tick < 5; ++tick)
            steering.repeat();
        QCOMPARE(game().player().trail()->letters(), "EES");
        steering.release(East);
        steering.press(West);
        QTRY_COMPARE(position(), QPoint(0, 1));
    }

    void fogShowsWhatIsOrWasInSight()
    {
        const auto seen = [this] {
            QByteArray cells;
            for (const Mark mark : game().fog()->marks())
                cells += mark == Mark::Seen ? 'o' : '.';
            return cells;
        };
        game().setFoggy(true);
        QCOMPARE(seen(), "ooooo.....");
        walk(game(), "EESN");
        QCOMPARE(seen(), "oooooooo..");
        game().setMaze(m_model->maze(), game().state());
        QCOMPARE(seen(), "oooooooo..");
    }

    void aHintShowsTheNextMovesAndIsCounted()
    {
        game().askForHint();
        QCOMPARE(game().hint()->letters(), "EEEES");
        walk(game(), "EE");
        QCOMPARE(game().hint()->letters(), "EES");
        walk(game(), "S");
        QVERIFY(!game().hint());
        QCOMPARE(game().hints(), 1);
        game().restart();
        QVERIFY(game().wasHelped());
    }

    void aRivalStartsWithTheFirstMoveAndHidesItsRoute()
    {
        const MazeDisplay display(*m_model);
        m_model->challenge(solverById("bfs"), 1000);
        QVERIFY(!m_model->playback().isPlaying());
        walk(game(), "E");
        QTRY_VERIFY(m_model->race().rival()->result.hasEnded());
        QVERIFY(!display.picture(1).route && display.picture(1).marks.empty()
                && !m_model->race().lane(1).search());
        walk(game(), "EEESW");
        QVERIFY(display.picture(1).route && !game().wasHelped());
        QCOMPARE(display.headline(), "BFS won this time.");
        game().restart();
        QCOMPARE(m_model->playback().step(), 0);
    }

    void aWinStandsWhenTheRivalIsWatchedToItsEnd()
    {
        const MazeDisplay display(*m_model);
        m_model->challenge(solverById("bfs"), 1);
        walk(game(), "EEEESW");
        m_model->playback().seekToEnd();
        QVERIFY(m_model->race().rival()->result.hasEnded());
        QCOMPARE(display.headline(), "You beat BFS!");
    }

    void theHeatMapCountsAsHelpOnceItShows()
    {
        game().setFoggy(true);
        m_model->setMode(MazeModel::Mode::Heat, true);
        QVERIFY(!game().wasHelped());
        game().setFoggy(false);
        QVERIFY(game().wasHelped());
    }

    void theDailyMazeDependsOnTheDateAlone()
    {
        QVERIFY(codeOf(dailyMaze({2027, 1, 2})).startsWith("40x28-WI-20270102-FAR-"));
        QVERIFY(!(generate(dailyMaze({2027, 1, 2})) == generate(dailyMaze({2027, 1, 6}))));
    }

    void helpedRunsAreRankedApart()
    {
        const Scoreboard scoreboard(*m_model);
        walk(game(), "EESNEESW");
        QVERIFY(!m_model->finishReport()->wasHelped && !m_model->finishReport()->records.before);
        QCOMPARE(m_model->finishReport()->shortest->length(), 6);
        QCOMPARE(scoreboard.index(0, Scoreboard::AboveBest).data(), "+2");
        QCOMPARE(
            m_model->finishReport()->visited,
            (QList<std::pair<QString, qint64>>{{"You", 8}, {"BFS", 10}, {"DFS", 7}, {"A*", 9}}));
        m_model->search({solverById("bfs")});
        game().restart();
        walk(game(), "EEEESW");
        QVERIFY(m_model->finishReport()->wasHelped);
        QCOMPARE(enterRun(fingerprintOf(forkedMaze()), {1, 99}, false).now.moves, 8);
    }

    void recordsFromTwoWindowsAreMergedAndDamageIsSetAside()
    {
        const std::unique_ptr<QThread> other(QThread::create([] {
            for (int run = 0; run < 10; ++run)
                enterRun(fingerprintOf(forkedMaze()), {500 + run, 7 + run}, false);
        }));
        other->start();
        for (int run = 0; run < 10; ++run)
            enterRun(fingerprintOf(forkedMaze()), {100 + run, 50}, false);
        other->wait();
        const PersonalBest best = *enterRun(fingerprintOf(forkedMaze()), {999, 999}, false).before;
        QCOMPARE(std::pair(best.milliseconds, best.moves), std::pair(100LL, 7LL));

        const QString path = m_home->stored("records").constFirst();
        const QByteArray forged = contentsOf(path).replace(": 100", ": 10");
        writeFile(path, forged);
        const RecordUpdate update = enterRun(fingerprintOf(forkedMaze()), {999, 999}, false);
        QVERIFY(update.problem.contains("damaged") && !update.before);
        QCOMPARE(contentsOf(m_home->stored("records").constLast()), forged);
    }
};

MAZERACE_TEST(GameTest, QCoreApplication)
#include "GameTest.moc"
