#include "Shell.h"
#include "generate/MazeCode.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QImageReader>

#include <set>

class TeachingTest : public QObject
{
    Q_OBJECT

    /// A text for each page.
    static QStringList pagesOf(const QString &path)
    {
        QProcess reader;
        reader.start("pdftotext", {"-layout", path, "-"});
        reader.waitForFinished();
        return QString(reader.readAll()).split('\f', Qt::SkipEmptyParts);
    }

    const QString m_tiny = "5x4-KR-2-L100-T25-V2D";

private slots:
    void theTraceListsCellsInTheOrderOfExpansion()
    {
        const Shell shell;
        const Maze maze = generate(recipeFromCode(m_tiny));
        QJsonArray expected;
        for (const QPoint point : oracleSearch(maze, "astar:weight=2").visited)
            expected.append(5 * point.y() + point.x());
        QCOMPARE(shell.run("solve --trace --json --solver astar:weight=2 --code " + m_tiny)
                     .result()["trace"],
                 expected);
        writeFile(shell.filePath("room.txt"), "#####\n#S  #\n#  G#\n#####\n");
        const QString table = shell.run("solve room.txt --trace --solver astar").output;
        QVERIFY2(table.simplified().contains(
                     "1 B2 (f=3) C2 (f=3) B3 (f=3) 2 C2 (f=3) D2 (f=3) C3 (f=3) B3 (f=3)"),
                 qPrintable(table));
    }

    void aRaceBecomesAnAnimationAndPages()
    {
        const Shell shell;
        QCOMPARE(shell.run("solve --solver ucs,astar -o race.gif --code " + m_tiny).status, 0);
        QImageReader reader(shell.filePath("race.gif"));
        QCOMPARE(reader.imageCount(), 18);
        const QImage first = reader.read();
        QVERIFY(first.size() == QSize(960, 540) && reader.read() != first);

        shell.run("solve --solver ucs,astar -o steps.pdf --code " + m_tiny);
        const QStringList pages = pagesOf(shell.filePath("steps.pdf"));
        QCOMPARE(pages.size(), 17);
        QVERIFY(pages[4].contains("Step 5 of 17") && pages[4].contains("Just added"));
        QVERIFY(shell.run("solve --seed 11 -o long.pdf").errors.contains("up to 300"));
        QVERIFY(!QFile::exists(shell.filePath("long.pdf")));
    }

    void exercisesDifferAreOfLikeLengthAndHaveARightKey()
    {
        const Shell shell;
        QCOMPARE(shell.run("exercise --solver dfs --order WSEN --count 12 --seed 4 -o sheets.pdf")
                     .status,
                 0);
        const QStringList pages = pagesOf(shell.filePath("sheets.pdf"));
        QCOMPARE(pages.size(), 24);
        QVERIFY(pages.first().simplified().contains("west, south, east, north")
                && !pages.first().contains("A1"));
        QSet<QString> codes;
        std::set<qsizetype> lengths;
        for (const QString &key : pages.mid(12)) {
            const QString code = QRegularExpression("5x4-\\S+").match(key).captured();
            const QList<QPoint> visited =
                oracleSearch(generate(recipeFromCode(code)), "dfs", "WSEN").visited;
            codes.insert(code);
            lengths.insert(visited.size());
            for (int step = 0; const QPoint cell : visited)
                QVERIFY(key.contains(QRegularExpression(QString("\\n *%1 +%2%3")
                                                            .arg(++step)
                                                            .arg(QChar('A' + cell.x()))
                                                            .arg(cell.y() + 1))));
        }
        QCOMPARE(codes.size(), 12);
        QVERIFY(*lengths.rbegin() - *lengths.begin() <= 2);
        QVERIFY(shell.run("exercise --size 2x2 --count 30 -o few.pdf").errors.contains("Too few"));
    }

    void experimentsSweepTheWeightAndTheTerrain()
    {
        const Shell shell;
        const QString common =
            "compare --seed 1 --loops 100 --trials 20 --json --solver astar,ucs ";
        const Run weights = shell.run(common + "--terrain 30 --sweep weight=0,1,5");
        QCOMPARE(weights.result(4)["solver"], "astar:weight=5");
        QCOMPARE(weights.result(0)["cost"], weights.result(1)["cost"]);
        QVERIFY(weights.result(4)["bestRoute"].toInt() < 20
                && weights.result(2)["bestRoute"] == 20);
        const Run terrain = shell.run(common + "--sweep terrain=0,50");
        QCOMPARE(terrain.result(0)["cost"], terrain.result(0)["moves"]);
        QVERIFY(terrain.result(2)["cost"] != terrain.result(2)["moves"]);
        QCOMPARE(shell
                     .run("compare --code 35x25-KR-1-L100-S12.12-G30.12-6WW --trials 2 --sweep "
                          "size=10x10,40x40")
                     .status,
                 0);
    }

    void experimentsRunOnFiles()
    {
        const Shell shell;
        writeFile(shell.filePath("=a,b.txt"), "#####\n#S G#\n#####\n");
        writeFile(shell.filePath("c.txt"), "#######\n#S   G#\n#######\n");
        QCOMPARE(shell.run("compare =a,b.txt c.txt --json").result()["moves"].toObject()["mean"],
                 3);
        QCOMPARE(shell.run("compare =a,b.txt c.txt --solver bfs --csv -").output.split('\n').at(1),
                 ",bfs,3,2,2,1,3,found,,5,3,,,NESW,,\"'=a,b.txt\"");
        QVERIFY(shell.run("compare c.txt --sweep loops=0,50").errors.contains("On files"));
    }
};

MAZERACE_TEST(TeachingTest, QCoreApplication)
#include "TeachingTest.moc"
