#include "files/MazeFiles.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/TestMain.h"

/// Public maze files with known answers. They are not ours to ship, so the test runs only where
/// MAZERACE_PUBLIC_MAZES names a folder that holds them.
class PublicMazesTest : public QObject
{
    Q_OBJECT

    const QDir m_folder{MAZERACE_PUBLIC_MAZES};

    QList<QStringList> tableOf(const QString &name) const
    {
        QList<QStringList> rows;
        for (const QString &line :
             QString(contentsOf(m_folder.filePath(name))).split('\n', Qt::SkipEmptyParts).mid(1))
            rows.append(line.split('\t'));
        return rows;
    }

private slots:
    void initTestCase()
    {
        if (!m_folder.exists("expected.tsv"))
            QSKIP("The public maze files are not here.");
    }

    void everyFileGivesItsAnswer()
    {
        const QList<QStringList> rows = tableOf("expected.tsv");
        QVERIFY(rows.size() > 600);
        for (const QStringList &row : rows) {
            ReadOptions options;
            const QStringList words = row[1].split(' ', Qt::SkipEmptyParts);
            for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
                const QPoint point(words[i + 1].section(',', 0, 0).toInt(),
                                   words[i + 1].section(',', 1).toInt());
                if (words[i] == "--wall")
                    options.walls.append(words[i + 1]);
                else if (words[i] == "--start")
                    options.start = point;
                else
                    options.goals.append(point);
            }
            Maze maze;
            QCOMPARE(failureOf([&] {
                         maze = readMazeFile(m_folder.filePath(row[0]), options).maze;
                     }).value_or(""),
                     "");
            const Grid &grid = maze.grid();
            QStringList goals;
            for (const Cell goal : maze.goals())
                goals.append(Text::point(grid.pointOf(goal)));
            const Solution solution = solve(maze, solverById("bfs"));
            const QStringList found{QString::number(grid.width()), QString::number(grid.height()),
                                    Text::point(grid.pointOf(maze.start())), goals.join(';'),
                                    solution.isFound() ? QString::number(solution.route->length())
                                                       : "none"};
            QCOMPARE(row[0] + ' ' + found.join(' '), row[0] + ' ' + row.mid(2, 5).join(' '));
        }
    }

    void publishedMovingAiLengthsMatch()
    {
        int checked = 0;
        for (const QString name : {"maze512-1-0.map.scen", "maze-128-128-1-random-1.scen"}) {
            const QList<QStringList> rows = tableOf("movingai/" + name);
            Maze maze =
                readMazeFile(m_folder.filePath("movingai/" + QFileInfo(rows[0][1]).fileName()))
                    .maze;
            for (const QStringList &row : rows) {
                maze.setStart(maze.grid().cellAt(row[4].toInt(), row[5].toInt()));
                maze.setGoals({maze.grid().cellAt(row[6].toInt(), row[7].toInt())});
                QCOMPARE(
                    solve(maze, solverById(++checked % 2 == 0 ? "astar" : "bidirectional")).cost,
                    qRound64(row[8].toDouble()));
            }
        }
        QCOMPARE(checked, 12960);
    }

    void bfsGivesBerkeleysCounts()
    {
        const auto visited = [&](const QString &name) {
            return solve(readMazeFile(m_folder.filePath("text/pacman/" + name)).maze,
                         solverById("bfs"), orderFromText("NSEW"))
                .counters.visited;
        };
        QCOMPARE(visited("mediumMaze.lay"), 269 + 1);
        QCOMPARE(visited("bigMaze.lay"), 620 + 1);
    }

    void presetsGiveTheCountsThatCoursesPublish()
    {
        const QList<std::tuple<QString, QString, int>> published{
            {"CS50: DFS", "cs50/maze2.txt", 194},
            {"CS50: BFS", "cs50/maze2.txt", 77},
            {"Berkeley CS188: DFS", "pacman/mediumMaze.lay", 147},
            {"Berkeley CS188: UCS", "pacman/bigMaze.lay", 621},
            {"Berkeley CS188: A*", "pacman/bigMaze.lay", 550}};
        QCOMPARE(allPresets().size(), published.size());
        for (int index = 0; const auto &[name, file, visited] : published) {
            const Preset preset = allPresets().at(index++);
            QCOMPARE(preset.name, name);
            const Maze maze = readMazeFile(m_folder.filePath("text/" + file)).maze;
            QCOMPARE(solve(maze, preset.solver).counters.visited, visited);
        }
    }
};

MAZERACE_TEST(PublicMazesTest, QCoreApplication)
#include "PublicMazesTest.moc"
