#include "programs/Checking.h"
#include "generate/MazeCode.h"
#include "programs/TestMazes.h"
#include "programs/UserProgram.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/Solvers.h"
#include "support/TestMain.h"

class CheckingTest : public QObject
{
    Q_OBJECT

    const QList<TestMaze> m_standard = testMazesOf(standardSet());

    CheckResult checked(const QString &command, const QString &rule) const
    {
        return check(UserProgram(command, claimById(rule)), m_standard,
                     QThreadPool::globalInstance(), {});
    }

private slots:
    void theStandardSetHasEveryKindOfMaze()
    {
        const auto count = [&](const std::function<bool(const Maze &)> &is) {
            return std::count_if(m_standard.begin(), m_standard.end(),
                                 [&](const TestMaze &each) { return is(each.maze); });
        };
        QCOMPARE(m_standard.size(), 160);
        QVERIFY(count([](const Maze &maze) { return !oracleBest(maze); }) >= 10);
        QVERIFY(count([](const Maze &maze) { return oracleBest(maze) == 0; }) >= 5);
        QVERIFY(count([](const Maze &maze) { return maze.goals().size() > 1; }) >= 20);
        QVERIFY(count([](const Maze &maze) { return maze.hasTerrain() && !isSpanningTree(maze); })
                >= 60);
        for (const TestMaze &each : m_standard)
            QVERIFY(generate(recipeFromCode(codeOf(*each.recipe))) == each.maze);
    }

    void rightProgramsPass_data()
    {
        QTest::addColumn<QString>("rule");
        for (const QString name :
             {"bfs", "bfs-early-shuffled", "bfs-goes-on", "bfs-repeats", "bfs-chatty",
              "dfs-recursive", "dfs-adds-again", "dfs-adds-once", "dijkstra", "astar",
              "astar-newest", "astar-random-ties", "greedy"})
            QTest::newRow(qPrintable(name)) << name.section('-', 0, 0);
    }
    void rightProgramsPass()
    {
        QFETCH(const QString, rule);
        const CheckResult result = checked(testSolver(QTest::currentDataTag()), rule);
        QCOMPARE(result.failure ? result.failure->fault.text() : "none", "none");
        QCOMPARE(result.mazes, 160);
        QCOMPARE(result.repeats > 0, QByteArray(QTest::currentDataTag()) == "bfs-repeats");
    }

    void mistakesAreCaughtOnASmallMaze_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("words");
        for (const QString row : {"queue-is-stack|bfs|wrong-order|is your queue a stack?",
                                  "bfs|dfs|wrong-order|is your stack a queue?",
                                  "bfs|dijkstra|wrong-order|ignore cost",
                                  "dijkstra|astar|wrong-order|ignore h",
                                  "greedy|astar|wrong-order|forget g",
                                  "ignores-cost|astar|wrong-order|ignore cost",
                                  "cost-of-leaving|ucs|wrong-order|with g = ",
                                  "forgets-to-add-up|dijkstra|wrong-order|with g = ",
                                  "never-lowers-g|astar|wrong-order|do you lower its g?",
                                  "doubles-h|astar|wrong-order|with f = ",
                                  "largest-first|astar|wrong-order|with f = ",
                                  "route-backward|bfs|broken-route|runs backward",
                                  "route-without-start|bfs|broken-route|begins at",
                                  "route-without-goal|bfs|broken-route|not a goal",
                                  "route-is-visits|bfs|broken-route|no passage joins",
                                  "first-goal-only|bfs|not-best|but there is one with",
                                  "skips-last-neighbour|any|missed-route|there is one of",
                                  "never-backs-up|dfs|missed-route|there is one of",
                                  "silent-without-route|bfs|no-answer|no-route",
                                  "crashes-without-route|bfs|crash|TypeError",
                                  "never-marks|dfs|too-much-output|circles"}) {
            const QStringList fields = row.split('|');
            QTest::addRow("%s as %s", qPrintable(fields[0]), qPrintable(fields[1]))
                << fields[0] << fields[1] << fields[2] << fields[3];
        }
    }
    void mistakesAreCaughtOnASmallMaze()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, rule);
        const std::optional<Counterexample> failure = checked(testSolver(name), rule).failure;
        QVERIFY(failure);
        QFETCH(const QString, words);
        QVERIFY2(failure->fault.text().contains(words), qPrintable(failure->fault.text()));
        QTEST(failure->fault.kind, "kind");
        const Maze maze = generate(recipeFromCode(codeOf(*failure->maze.recipe)));
        QVERIFY2(maze.freeCells() <= 12, qPrintable(codeOf(*failure->maze.recipe)));
        QCOMPARE(UserProgram(testSolver(name), claimById(rule)).run(maze, {}, {}).fault->message,
                 failure->fault.message);
    }

    void theStartersRunAsTheyAre_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("Python") << "\"" MAZERACE_PYTHON "\" \"" MAZERACE_SOURCE
                                   "/resources/starters/solver.py\"";
        QTest::newRow("C++") << MAZERACE_SOURCE "/resources/starters/solver.cpp";
    }
    void theStartersRunAsTheyAre()
    {
        QFETCH(const QString, command);
        const UserProgram starter(command, nullptr);
        QVERIFY(!checkOn(starter, m_standard, QThreadPool::globalInstance(), {}).failure);
        for (int shape = 0; shape <= int(Shape::Weave); ++shape)
            QCOMPARE(starter.run(generate(shapedRecipe(Shape(shape), 9)), {}, {}).outcome,
                     Outcome::Found);
    }
};

MAZERACE_TEST(CheckingTest, QCoreApplication)
#include "CheckingTest.moc"
