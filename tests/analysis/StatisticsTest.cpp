#include "analysis/MazeStatistics.h"
#include "generate/Recipe.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <set>

class StatisticsTest : public QObject
{
    Q_OBJECT

private slots:
    void theDefaultMazeHas874Passages()
    {
        const MazeStatistics statistics = statisticsOf(generate({}));
        QCOMPARE(statistics.passages, 874);
        QCOMPARE(statistics.loops, 0);
        QCOMPARE(statistics.sealedRegions, 0);
    }

    void aCombHasTheFiguresCountedByEye()
    {
        // S + + G   with a tooth of two cells below each of the four
        Maze maze(Grid(4, 3));
        for (Cell cell = 0; cell < 8; ++cell)
            maze.setPassage(cell, Direction::South, true);
        for (Cell cell = 0; cell < 3; ++cell)
            maze.setPassage(cell, Direction::East, true);
        maze.setGoals({3});
        const MazeStatistics statistics = statisticsOf(maze);
        QCOMPARE(statistics.deadEnds, 4);
        QCOMPARE(statistics.junctions, 2);
        QCOMPARE(statistics.route->moves, 3);
        QCOMPARE(statistics.route->decisions, 3);
        QCOMPARE(statistics.route->branchDepth, 1.5);
        QCOMPARE(statistics.route->difficulty(), 1 + 5);
    }

    void regionsLoopsAndRoutesMatchTheOracle()
    {
        for (quint32 seed = 0; seed < 1000; ++seed) {
            const Maze maze = untidyMaze(seed);
            std::set<Cell> seen;
            qint64 regions = 0;
            qint64 treePassages = 0;
            for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
                if (maze.isSolid(cell) || seen.contains(cell))
                    continue;
                ++regions;
                for (const auto &reached : oracleDistances(maze, cell)) {
                    seen.insert(reached.first);
                    treePassages += int(reached.first != cell);
                }
            }
            const MazeStatistics statistics = statisticsOf(maze);
            QCOMPARE(statistics.sealedRegions, regions - 1);
            QCOMPARE(statistics.loops, statistics.passages - treePassages);
            QCOMPARE(statistics.route ? statistics.route->moves : -1,
                     oracleBest(maze).value_or(-1));
            QCOMPARE(statistics.route ? statistics.route->leastCost : -1,
                     oracleBest(maze, Weigh::Cost).value_or(-1));
        }
    }

    void heatRisesWithDistanceAndSkipsSealedCells()
    {
        for (quint32 seed = 0; seed < 100; ++seed) {
            const Maze maze = untidyMaze(seed);
            const auto distances = oracleDistances(maze, maze.start());
            const HeatMap map = heatMapOf(maze);
            for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
                QCOMPARE(map.marks[cell], distances.contains(cell)
                                              ? ageMark(distances.at(cell), map.greatestDistance)
                                              : Mark::None);
        }
    }
};

MAZERACE_TEST(StatisticsTest, QCoreApplication)
#include "StatisticsTest.moc"
