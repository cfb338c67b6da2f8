#include "Shell.h"
#include "generate/MazeCode.h"
#include "render/Theme.h"
#include "support/Oracle.h"
#include "support/Readings.h"
#include "support/TestMain.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

class CommandLineTest : public QObject
{
    Q_OBJECT

    Shell m_shell;

private slots:
    void generatePrintsTheMazeThatSolveSolves()
    {
        const QString recipe = " --size 12x9 --generator prim --seed 18446744073709551615 --loops "
                               "40 --start 3,4 --goal 11,0 --goal 0,8";
        const Run printed = m_shell.run("generate" + recipe);
        QCOMPARE(printed.errors, "");
        const Maze maze = readMaze(printed.output).maze;
        const Run solved =
            m_shell.run("solve --solver dfs,astar --order WSEN --route --json" + recipe);
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json()["start"].toArray(), QJsonArray({3, 4}));
        QCOMPARE(solved.json()["goals"].toArray(),
                 QJsonArray({QJsonArray{11, 0}, QJsonArray{0, 8}}));
        for (int index = 0; const QString solver : {"dfs", "astar"}) {
            const OracleSearch expected = oracleSearch(maze, solver, "WSEN");
            const QJsonObject result = solved.result(index++);
            QCOMPARE(result["solver"], solver);
            QCOMPARE(result["visited"], expected.visited.size());
            QCOMPARE(result["peakFrontier"], expected.peakFrontier);
            QCOMPARE(result["route"], expected.route.c_str());
        }
        QCOMPARE(m_shell.run("generate --code " + solved.json()["code"].toString()).output,
                 printed.output);
    }

    void aNativeFileKeepsItsCodeUnlessItsEndsAreMoved()
    {
        QCOMPARE(m_shell.run("generate --seed 4 --terrain 30 --ends farthest -o a.maze").status, 0);
        const QJsonObject info = m_shell.run("info a.maze --json").json();
        QCOMPARE(info, m_shell.run("info --seed 4 --terrain 30 --ends farthest --json").json());
        QCOMPARE(info["passages"], 874);
        const QJsonObject moved = m_shell.run("info a.maze --start 5,5 --json").json();
        QCOMPARE(m_shell.run("info --json --code " + moved["code"].toString()).json(), moved);
        QVERIFY(m_shell.run("convert a.maze -o a.txt").errors.contains("cannot hold terrain"));
    }

    void noRouteIsStatusOneAndAssumptionsAreNoted()
    {
        writeFile(m_shell.filePath("shut.txt"), "0 1 0\n0 1 0\n");
        const Run solved = m_shell.run("solve shut.txt --json");
        QCOMPARE(solved.status, 1);
        QVERIFY(solved.result()["found"] == false && solved.result()["moves"].isNull()
                && solved.result()["cost"].isNull());
        QVERIFY(solved.errors.contains(solved.json()["assumed"].toArray().at(0).toString("none")));
    }

    void mistakesAreStatusTwoWithTheCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("") << "generate";
        QTest::newRow("slove") << "generate, solve";
        QTest::newRow("solve --size 0x5") << "1 to";
        QTest::newRow("solve --size 32000x32000") << "at most";
        QTest::newRow("solve --size big") << "35x25";
        QTest::newRow("solve --seed -1") << "seed";
        QTest::newRow("solve --loops 101") << "--loops";
        QTest::newRow("solve --solver bsf") << "bfs, dfs";
        QTest::newRow("solve --generator kruskal,prim") << "kruskal, backtracker";
        QTest::newRow("solve --order NES") << "NESW";
        QTest::newRow("solve --goal 35,0") << "outside";
        QTest::newRow("solve --code 35x25-KR-1-000") << "mistyped";
        QTest::newRow("solve --code 35x25-KR-1-000 --seed 2") << "together";
        QTest::newRow("solve --colour") << "colour";
        QTest::newRow("solve missing.txt") << "missing.txt";
        QTest::newRow("solve . --seed 1") << "not both";
        QTest::newRow("convert") << "FILE";
        QTest::newRow("generate -o a.doc") << ".maze";
        QTest::newRow("generate --solution") << "pictures";
        QTest::newRow("generate --size 10000x10000 -o nowhere/a.maze") << "Cannot write";
        QTest::newRow("compare") << "--trials";
        QTest::newRow("compare --trials 9000000") << "at most";
        QTest::newRow("compare --trials 4000000 --csv nowhere/a.csv") << "Cannot write";
        QTest::newRow("compare --trials 5 --sweep colour=1,2") << "size, loops, order";
        QTest::newRow("book --per-page 3 -o a.pdf") << "1, 2, 4, 6";
        QTest::newRow("book --paper 6x9 -o a.pdf") << "6x9in";
        QTest::newRow("generate --paper a4 -o a.png") << ".pdf";
        QTest::newRow("book --hardest 200x200 -o a.pdf") << "would fit";
    }
    void mistakesAreStatusTwoWithTheCause()
    {
        QFETCH(const QString, words);
        const Run failed = m_shell.run(QTest::currentDataTag());
        QCOMPARE(failed.status, 2);
        QCOMPARE(failed.output, "");
        QVERIFY2(failed.errors.contains(words), qPrintable(failed.errors));
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(m_shell.run("--help").output.contains("compare"));
        QVERIFY(m_shell.run("solve --help").output.contains("mazerace-cli solve [options] [FILE]"));
        QVERIFY(m_shell.run("--version").output.startsWith("Mazerace "));
        QVERIFY(m_shell.run("--help", "C.UTF-8", "mazerace").output.contains("--race"));
    }

    void compareIsTheSameOnAnyThreadsAndInAnyLanguage()
    {
        const QString command =
            "compare --trials 700 --seed 10 --size 30x20 --generator kruskal,eller --sweep "
            "loops=0,50 --terrain 20 --solver bfs,wall-follower --json";
        QCOMPARE(m_shell.run(command + " --threads 1 --csv one.csv").output,
                 m_shell.run(command + " --threads 5 --csv five.csv", "de_DE.UTF-8").output);
        const QByteArray csv = contentsOf(m_shell.filePath("one.csv"));
        QCOMPARE(csv, contentsOf(m_shell.filePath("five.csv")));
        QVERIFY(csv.startsWith("seed,solver,visited,moves,cost,"));
        QCOMPARE(csv.count('\n'), 1 + 700 * 4 * 2);

        const QByteArrayList row = csv.split('\n')[5599].split(',');
        const QJsonObject alone = m_shell
                                      .run("solve --seed 709 --size 30x20 --generator eller "
                                           "--loops 50 --terrain 20 --json")
                                      .result();
        QCOMPARE(row.first(5).join(' '), QString("709 bfs %1 %2 %3")
                                             .arg(alone["visited"].toInt())
                                             .arg(alone["moves"].toInt())
                                             .arg(alone["cost"].toInt()));
    }

    void picturesChartsAndBooksNeedNoDisplay()
    {
        for (const QString command : {"generate --seed 1 --solution --title T -o a.png",
                                      "compare --trials 20 --chart b.png",
                                      "compare --trials 20 --chart-type scatter --chart b.svg",
                                      "compare --trials 20 --sweep order=all --chart b.pdf",
                                      "book --count 3 --seed 1 -o c.pdf"}) {
            const Run made = m_shell.run(command);
            QCOMPARE(made.errors, "");
        }
        QCOMPARE(readMaze(contentsOf(m_shell.filePath("a.png")), {{"dark"}}).maze.grid().size(),
                 QSize(35, 25));
        // A series in each solver's colour, a dot for each trial, and a page for each two mazes or
        // answers.
        const QImage histogram(m_shell.filePath("b.png"));
        for (const int series : {0, 1}) {
            const auto *first = reinterpret_cast<const QRgb *>(histogram.constBits());
            QVERIFY(std::count(first, first + histogram.sizeInBytes() / 4,
                               Theme::light().series(series).rgb())
                    > 500);
        }
        const QByteArray scatter = contentsOf(m_shell.filePath("b.svg"));
        QVERIFY(scatter.count("<circle") >= 20 && scatter.contains("BFS")
                && scatter.contains("DFS"));
        QCOMPARE(contentsOf(m_shell.filePath("b.pdf")).count("/Type /Page\n"), 1);
        // Two pages of puzzles, one of answers, and a blank one that makes the count even.
        QCOMPARE(contentsOf(m_shell.filePath("c.pdf")).count("/Type /Page\n"), 2 + 1 + 1);
    }

    void whatWasAssumedIsTheSameInJsonInEveryLanguage()
    {
        writeFile(m_shell.filePath("b.txt"), "#####\n#S G#\n#####\n");
        const QByteArray english = m_shell.run("info b.txt --json").output;
        QVERIFY(english.contains("is taken as the wall"));
        QCOMPARE(m_shell.run("info b.txt --json", "de_DE.UTF-8").output, english);
    }

    void messagesFollowTheLanguage()
    {
        QVERIFY(m_shell.run("solve --size 0x5", "de_DE.UTF-8").errors.contains("32.000 Zellen"));
        QVERIFY(m_shell.run("solve --size 0x5", "es_ES.UTF-8").errors.contains("celdas"));
        QVERIFY(m_shell.run("info --size 2x1", "fr_FR.UTF-8").output.contains("1 move\n"));
    }

    void shapesAreSolvedWrittenOrRefused()
    {
        const Run circle =
            m_shell.run("solve --shape circle --size 10 --seed 1 --order ICAOP --route --json");
        QCOMPARE(circle.json()["shape"], "circle");
        QCOMPARE(circle.result()["route"],
                 oracleSearch(generate(shapedRecipe(Shape::Circle, 10, 1)), "bfs", "ICAOP")
                     .route.c_str());
        const Run text = m_shell.run("info --outline-text Hi --json");
        QVERIFY(text.status == 0 && text.json()["code"].isNull()
                && text.json()["sealedRegions"] == 0);
        QCOMPARE(m_shell
                     .run("book --count 6 --shape hexagon,circle,weave --outline none,cat --seed 1 "
                          "-o b.pdf")
                     .status,
                 0);
        QCOMPARE(m_shell.run("compare --trials 3 --shape circle --sweep size=2,4 --csv -")
                     .output.count("CIRCLE"),
                 3 * 2 * 2);
        for (const auto &[command, cause] :
             {std::pair("generate --shape hexagon", "only plain squares"),
              {"solve --shape hexagon --order WSEN", "963147"},
              {"solve --shape triangle --weave 50", "Only squares"},
              {"solve --outline hart", "heart"},
              {"solve --outline star --size 4x4", "too fine"}}) {
            const Run refused = m_shell.run(command);
            QVERIFY2(refused.status == 2 && refused.errors.contains(cause), command);
        }
    }
};

MAZERACE_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
