#include "files/MazeFiles.h"
#include "formats/text/PostAndWall.h"
#include "generate/MazeCode.h"
#include "search/Solution.h"
#include "support/Files.h"
#include "support/TestMain.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QTest>

/// The codes and maze files in 1.0.0/ were written by that release, and are never regenerated.
class ReleasedFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aCodeKeepsItsMazeAndCounts_data()
    {
        QTest::addColumn<QByteArrayList>("fields");
        for (const QByteArray &line :
             contentsOf(releasedFile("codes.tsv")).trimmed().split('\n').sliced(1))
            QTest::newRow(line.split('\t').constFirst()) << line.split('\t');
    }
    void aCodeKeepsItsMazeAndCounts()
    {
        QFETCH(const QByteArrayList, fields);
        const Maze maze = generate(recipeFromCode(fields[0]));
        QBuffer text;
        QVERIFY(text.open(QIODevice::WriteOnly));
        writePostAndWall(text, maze, {});
        QCOMPARE(QCryptographicHash::hash(text.data(), QCryptographicHash::Sha1).toHex(),
                 fields[1]);
        QCOMPARE(solve(maze, solverById("dijkstra")).cost, fields[2].toLongLong());
        QByteArrayList visited;
        for (const SolverChoice &solver : solversFromText(
                 "bfs,dfs,astar,dijkstra,greedy,bidirectional,wall-follower,tremaux,dead-end-fill"))
            visited.append(QByteArray::number(solve(maze, solver).counters.visited));
        QCOMPARE(visited.join(','), fields[3]);
    }

    void aMazeFileKeepsItsCheapestRoute_data()
    {
        QTest::addColumn<int>("moves");
        QTest::addColumn<int>("cost");
        QTest::newRow("plain.maze") << 78 << 78;
        QTest::newRow("terrain-two-goals.maze") << 31 << 53;
        QTest::newRow("solid-cells.maze") << 7 << 7;
    }
    void aMazeFileKeepsItsCheapestRoute()
    {
        const Solution best =
            solve(readMazeFile(releasedFile(QTest::currentDataTag())).maze, solverById("dijkstra"));
        QVERIFY(best.isFound());
        QTEST(int(best.route->length()), "moves");
        QTEST(int(best.cost), "cost");
    }
};

MAZERACE_TEST(ReleasedFilesTest, QCoreApplication)
#include "ReleasedFilesTest.moc"
