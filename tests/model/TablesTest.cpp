#include "Races.h"
#include "arguments/Languages.h"
#include "generate/MazeCode.h"
#include "model/MazeDisplay.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "tables/CounterModel.h"
#include "tables/ExperimentTables.h"
#include "tables/FrontierModel.h"
#include "tables/StatisticsModel.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

class TablesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QLocale::setDefault(QLocale::English);
        useLanguage("en");
    }

    void earlierResultsStayAndAreCopied()
    {
        MazeModel model;
        model.open({corridor(1200)});
        const Scoreboard scoreboard(model);
        runToEnd(model, "dfs");
        model.search(solversFromText("bfs"));
        model.playback().seek(7);
        QCOMPARE(scoreboard.clipboardText(),
                 "Search\tState\tVisited\tFrontier\tMoves\tCost\nBFS\tPaused\t7\t1\t6\t6\nDFS\tFini"
                 "shed\t1200\t0\t1199\t1199\nYou\tReady\t1\t0\t0\t0\n");

        model.generate({});
        QCOMPARE(scoreboard.rowCount(), 1);
    }

    void eachVerdictNamesItsWinnerOrATie()
    {
        MazeModel model;
        const MazeDisplay display(model);
        model.open({corridor(5)});
        runToEnd(model, "bfs,dfs");
        QCOMPARE(display.headline(), "Least work: a tie, 5 cells. Best route: a tie, 4 moves. "
                                     "Least memory: a tie, 1 waiting.");
        Maze maze = corridor(9);
        maze.setStart(5);
        model.open({maze});
        runToEnd(model, "bfs,dfs");
        QCOMPARE(display.headline(), "Least work: DFS, 4 cells. Best route: a tie, 3 moves. Least "
                                     "memory: a tie, 2 waiting.");

        model.open({Maze::empty(Grid(3, 3))});
        model.document().edit([](MazeEdit &edit) { return edit.setCost(1, 9); });
        runToEnd(model, "dfs,dijkstra,astar");
        QVERIFY(display.headline().startsWith(
            "Least work: DFS, A*, 5 cells. Best route: Dijkstra, A*, cost 4."));
        model.generate(recipeFromCode("35x25-BA-4-L60-HMG"));
        runToEnd(model, "greedy,astar");
        QCOMPARE(display.verdicts()[int(Contest::Work)].names, "Greedy");
        QCOMPARE(display.verdicts()[int(Contest::Route)].names, "A*");
        model.open({Maze(Grid(2, 1))});
        runToEnd(model, "bfs");
        QCOMPARE(display.headline(), "BFS found that there is no route, after 1 cell.");
    }

    void itemModelsPassTheTesterAndListWhatComesNext()
    {
        MazeModel model;
        Scoreboard scoreboard(model);
        CounterModel counters;
        FrontierModel frontier(model);
        StatisticsModel statistics(model);
        frontier.setLane(0);
        statistics.setWanted(true);
        for (QAbstractItemModel *each : std::initializer_list<QAbstractItemModel *>{
                 &scoreboard, &counters, &frontier, &statistics})
            new QAbstractItemModelTester(each, each);
        for (const SolverInfo &solver : allSolvers()) {
            model.generate({{7, 6}, &allGenerators()[0], 3, 100, 40});
            model.search({solver, allSolvers()[0]});
            for (model.playback().seek(0); !model.race().lane(0).search()->solver().isDone();) {
                const std::optional<Cell> next = frontier.cellAt(0);
                const int rows = frontier.rowCount();
                QCOMPARE(rows, model.race().liveResults()[0].counters.frontier);
                QVERIFY(rows == 0 || frontier.cellAt(rows - 1));
                if (rows > 0 && frontier.applies(FrontierModel::F)) {
                    const auto figure = [&](int column) {
                        return frontier.index(0, column).data().toInt();
                    };
                    QCOMPARE(figure(FrontierModel::G),
                             oracleDistances(model.maze(), 0, Weigh::Cost).at(*next));
                    QCOMPARE(figure(FrontierModel::F),
                             figure(FrontierModel::G)
                                 + (QPoint(6, 5) - model.maze().grid().pointOf(*next))
                                       .manhattanLength());
                }
                model.playback().stepBy(1);
                counters.setResult(model.race().lane(0).result);
                QVERIFY(!next || *next == model.race().lane(0).search()->solver().current());
            }
        }
    }

    void experimentTablesPassTheTester()
    {
        ExperimentModel model;
        SummaryModel summary(model);
        TrialsModel trials(model);
        const QAbstractItemModelTester summaryTester(&summary);
        const QAbstractItemModelTester trialsTester(&trials);
        for (const qsizetype generators : {2, 1}) {
            model.start({{},
                         QList{&allGenerators()[0], &allGenerators()[1]}.first(generators),
                         solversFromText("bfs,dfs,astar"),
                         50});
            QTRY_COMPARE(trials.rowCount(), 50 * generators);
            QCOMPARE(summary.rowCount(), 3 * generators);
        }
        QCOMPARE(summary.clipboardText().count('\n'), 1 + 4 * 3);
    }
};

MAZERACE_TEST(TablesTest, QCoreApplication)
#include "TablesTest.moc"
