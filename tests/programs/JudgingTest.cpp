#include "programs/Judging.h"
#include "programs/UserProgram.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/Solvers.h"
#include "support/TestMain.h"

class JudgingTest : public QObject
{
    Q_OBJECT

    static Trace judged(const Maze &maze, const QString &rule, const QByteArray &output)
    {
        return judge(maze, claimById(rule), {.output = output, .errors = {}}, {});
    }
    static Trace ran(const QString &command, const Maze &maze = Maze::empty(Grid(3, 2)),
                     qint64 milliseconds = 60'000)
    {
        return UserProgram(command, nullptr, milliseconds).run(maze, {}, {});
    }

private slots:
    /// A1 B1 C1 over A2 B2 C2, with no walls. B1 costs 4.
    void messagesAreTrue_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *rule, const char *output, const char *message) {
            QTest::addRow("%s: %s", rule, output)
                << rule << QByteArray(output).replace('v', "visit ").replace(',', '\n') << message;
        };
        row("any", "v1", "Step 1 took B1, but the start is A1.");
        row("any", "v0,v4", "Step 2 took B2, which no passage joins to a visited cell.");
        row("any", "v0,v-1", "Step 2 took cell -1, but the cells are numbered 0 to 5.");
        row("bfs", "v0,v1,v2",
            "Step 3 took C1 with 2 move(s), while A2 was waiting with 1 move(s).");
        row("dfs", "v0,v1,v3",
            "Step 3 took A2, added at step 1, while C1 was waiting, added at step 2.");
        row("ucs", "v0,v1", "Step 2 took B1 with g = 4, while A2 was waiting with g = 1.");
        row("astar", "v0,v1", "Step 2 took B1 with f = 6, while A2 was waiting with f = 3.");
        row("greedy", "v0,v1,v3", "Step 3 took A2 with h = 2, while C1 was waiting with h = 1.");
        row("any", "v0,v1,route 0 1 2 5", "The route passes through C1, which was never visited.");
        row("any", "v0,v1,route 0 1 5", "The route goes from B1 to C2, but no passage joins them.");
        row("bfs", "v0,v1,v3,v4,v2,route 0 3 4 1 2 5",
            "The route has 5 moves, but there is one with 3.");
        row("ucs", "v0,v3,v4,v5,v1,route 0 1 4 5",
            "The route costs 6, but there is one that costs 3.");
        row("any", "v0,no-route", "It found no route, but there is one of 3 move(s).");
    }
    void messagesAreTrue()
    {
        QFETCH(const QString, rule);
        QFETCH(const QByteArray, output);
        Maze maze = Maze::empty(Grid(3, 2));
        maze.setCost(1, 4);
        QTEST(judged(maze, rule, output).fault.value_or(Fault()).message, "message");
    }

    void noRouteIsRightOnlyOnceAllIsVisited()
    {
        Maze maze(Grid(3, 1));
        maze.setPassage(0, Direction::East, true);
        QCOMPARE(judged(maze, "bfs", "visit 0\nno-route").fault->kind, "gave-up-early");
        QCOMPARE(judged(maze, "bfs", "\xEF\xBB\xBFvisit 0\r\n visit\t1 \r\nno-route\r\n").outcome,
                 Outcome::NoRoute);
    }

    void aHabitOfDepthFirstSearchMustHoldThroughout()
    {
        // Found again, A2 first moves to the top of the stack, and later C1 does not.
        const Maze maze = Maze::empty(Grid(4, 4));
        QCOMPARE(
            judged(
                maze, "dfs",
                "visit 0\nvisit 1\nvisit 5\nvisit 4\nvisit 8\nvisit 9\nvisit 10\nvisit 6\nvisit 2")
                .fault->kind,
            "no-answer");
        QCOMPARE(judged(maze, "dfs",
                        "visit 0\nvisit 1\nvisit 5\nvisit 4\nvisit 8\nvisit 9\nvisit 10\nvisit "
                        "6\nvisit 7\nvisit 3\nvisit 11")
                     .fault->kind,
                 "wrong-order");
    }

    void printedLinesBelongToTheirStep()
    {
        const Trace trace = judged(Maze::empty(Grid(2, 1)), "any",
                                   "hello\nvisit 0\na\x1b[2J\nb\nvisit 1\nroute 0 1\nbye");
        QCOMPARE(trace.printedAt(0), QStringList{"hello"});
        QCOMPARE(trace.printedAt(1), QStringList({"a[2J", "b"}));
        QCOMPARE(trace.printedAt(2), QStringList{"bye"});
    }

    void aMillionStepsAreJudged()
    {
        QByteArray output;
        for (int diagonal = 0; diagonal < 1999; ++diagonal) {
            for (int y = std::max(0, diagonal - 999); y <= std::min(diagonal, 999); ++y)
                output += "visit " + QByteArray::number(1000 * y + diagonal - y) + '\n';
        }
        const Trace trace = judged(Maze::empty(Grid(1000, 1000)), "bfs", output);
        QCOMPARE(trace.counters.visited, 1'000'000);
        QCOMPARE(trace.fault->kind, "no-answer");
    }

    void anIllBehavedProgramCostsAMessage()
    {
        QCOMPARE(ran("no-such-program-here").fault->kind, "not-started");
        QCOMPARE(ran(testSolver("aborts")).fault->kind, "crash");
        QCOMPARE(ran(testSolver("counts-from-one")).fault->kind, "no-such-cell");
        QVERIFY(ran(testSolver("prints-points"))
                    .fault->text()
                    .contains("“visit (0, 0)” was taken for debugging"));
        QCOMPARE(ran(testSolver("hangs"), Maze(), 300).fault->kind, "timeout");
        const Trace flood = ran(testSolver("floods-errors"));
        QVERIFY(flood.fault->kind == "too-much-output" && flood.errors.size() <= 2000);
        const Maze large = Maze::empty(Grid(300, 300));
        QCOMPARE(ran("\"" MAZERACE_PYTHON "\" -c pass", large).fault->kind, "no-answer");
        QCOMPARE(ran("\"" MAZERACE_PYTHON "\" -c \"import time; time.sleep(600)\"", large, 300)
                     .fault->kind,
                 "timeout");
        const QTemporaryDir folder;
        QVERIFY(ran(writeFile(folder.filePath("my solver.cpp"), "int main() { oops }"))
                    .fault->text()
                    .contains("oops"));
    }

    void noChildOutlivesTheRun()
    {
        if (!QFileInfo::exists("/proc/thread-self/children"))
            QSKIP("Only Linux tells of children that have left their process group.");
        const QTemporaryDir folder;
        const auto isAlive = [&](const QString &name) {
            return QFileInfo::exists("/proc/"
                                     + QString::number(contentsOf(folder.filePath(name)).toInt()))
                   || contentsOf(folder.filePath(name)).isEmpty();
        };
        QCOMPARE(ran(testSolver("daemon " + folder.filePath("ended"))).outcome, Outcome::Found);
        QVERIFY(!isAlive("ended"));
        const Progress cancelling([&](double) {
            if (QFileInfo(folder.filePath("cancelled")).size() > 0)
                throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            UserProgram(testSolver("daemon " + folder.filePath("cancelled") + " hang"), nullptr)
                .run(Maze(), {}, cancelling));
        QVERIFY(!isAlive("cancelled"));
    }
};

MAZERACE_TEST(JudgingTest, QCoreApplication)
#include "JudgingTest.moc"
