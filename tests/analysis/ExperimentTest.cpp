#include "analysis/Summary.h"
#include "books/PuzzleSet.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

namespace {

Experiment raceOf(const QString &solvers, qint64 trials, const Recipe &recipe = {})
{
    return {recipe, {recipe.generator}, solversFromText(solvers), trials};
}

} // namespace

class ExperimentTest : public QObject
{
    Q_OBJECT

private slots:
    void statisticsMatchWorkedValues()
    {
        const Distribution sample = distributionOf({9, 2, 4, 7, 4, 5, 4, 5});
        QCOMPARE(sample.mean, 5.0);
        QCOMPARE(sample.median, 4.5);
        QCOMPARE(sample.deviation, std::sqrt(32.0 / 7));
        QCOMPARE(qRound(sample.margin * 1000), 1787); // 2.3646 x 2.1381 / sqrt(8)
        QCOMPARE(std::pair(sample.least, sample.most), std::pair(2.0, 9.0));
        QCOMPARE(distributionOf({3, 1, 2}).median, 2.0);
        QCOMPARE(distributionOf({3}).margin, 0.0);
        QCOMPARE(distributionOf({}).count, 0);
        for (const auto &[degrees, quantile] :
             {std::pair(1, 12706), {9, 2262}, {15, 2131}, {30, 2042}, {120, 1980}, {1000000, 1960}})
            QCOMPARE(qRound(studentT975(degrees) * 1000), quantile);
    }

    // An independent program's means and deviations over 6,000 mazes; four standard errors are
    // allowed.
    void meansAgreeWithAnIndependentProgram()
    {
        Trials trials(raceOf("bfs,dfs", 6000));
        trials.run(2, {});
        const QList<SummaryRow> rows = summarise(trials).rows;
        for (const auto &[ours, mean, deviation] :
             {std::tuple(rows[0][Measure::Visited], 763.0, 97.0),
              {rows[1][Measure::Visited], 471.0, 121.0},
              {rows[0][Measure::Moves], 95.1, 16.7}}) {
            QVERIFY2(std::abs(ours.mean - mean) < 4 * deviation * std::sqrt(2.0 / 6000),
                     qPrintable(QString::number(ours.mean)));
            QVERIFY2(std::abs(ours.deviation / deviation - 1) < 0.07,
                     qPrintable(QString::number(ours.deviation)));
        }
    }

    void eachRowEqualsTheOracleAndTheTallyAddsUp()
    {
        Experiment experiment =
            raceOf("dfs,greedy", 200, {{8, 6}, &allGenerators()[2], 50, 60, 40});
        experiment.order = orderFromText("WSEN");
        Trials trials(experiment);
        trials.run(3, {});
        SummaryRow expected;
        for (qint64 trial = 0; trial < 200; ++trial) {
            const Maze maze = generate(experiment.recipe.withSeed(50 + trial));
            const OracleSearch dfs = oracleSearch(maze, "dfs", "WSEN");
            const qsizetype greedy = oracleSearch(maze, "greedy", "WSEN").visited.size();
            const TrialResult &result = trials.resultsOf({trial, 0})[0];
            QCOMPARE(*result[Measure::Visited], dfs.visited.size());
            QCOMPARE(*result[Measure::Moves], std::ssize(dfs.route));
            expected.won += int(dfs.visited.size() < greedy);
            expected.tied += int(dfs.visited.size() == greedy);
            expected.best += int(*result[Measure::Cost] == *oracleBest(maze, Weigh::Cost));
        }
        const QList<SummaryRow> rows = summarise(trials).rows;
        QCOMPARE(std::tuple(rows[0].won, rows[0].tied, rows[0].best),
                 std::tuple(expected.won, expected.tied, expected.best));
        QCOMPARE(rows[0].won + rows[0].tied + rows[1].won, 200);
    }

    void failedRunsDoNotDistortRouteFigures()
    {
        Trials trials(
            raceOf("wall-follower", 200,
                   {{12, 12}, &allGenerators()[0], 1, 60, 0, Placement::Farthest, QPoint(5, 5)}));
        trials.run(1, {});
        const SummaryRow row = summarise(trials).rows.first();
        QVERIFY(row.failed > 20 && row.failed < 200);
        QCOMPARE(row[Measure::Moves].count, 200 - row.failed);
        QCOMPARE(row[Measure::Visited].count, 200);
    }

    void aCancelledRunKeepsItsFirstTrials()
    {
        Trials trials(raceOf("bfs", 5000));
        QVERIFY_THROWS_EXCEPTION(Cancelled, trials.run(2, Progress([](double share) {
                                                           if (share > 0.2)
                                                               throw Cancelled();
                                                       })));
        const Summary summary = summarise(trials);
        QVERIFY(summary.trials >= 1000 && summary.trials < 5000);
        QVERIFY(summary.rows.first()[Measure::Visited].least >= 59);
    }

    void tooManyResultsAreRefused()
    {
        VERIFY_REFUSED(Trials(raceOf("bfs,dfs", 5'000'001)), "at most");
    }

    void puzzlesRiseAndNeverRepeat()
    {
        for (const int count : {1, 2, 40, 1000}) {
            const PuzzleSet set{count, 5, &allGenerators()[6], {4, 4}, {25, 19}};
            const QList<Puzzle> puzzles = set.make();
            QCOMPARE(puzzles.size(), count);
            for (qsizetype i = 1; i < count; ++i) {
                QVERIFY(puzzles[i].difficulty >= puzzles[i - 1].difficulty + int(count <= 40));
                QVERIFY(
                    std::none_of(puzzles.begin(), puzzles.begin() + i, [&](const Puzzle &other) {
                        return other.maze == puzzles[i].maze;
                    }));
            }
            QVERIFY(set.make().constLast().maze == generate(*puzzles.last().recipe));
        }
        VERIFY_REFUSED((PuzzleSet{10, 1, &allGenerators()[0], {2, 2}, {2, 2}}.make()),
                       "not that many");
    }
};

MAZERACE_TEST(ExperimentTest, QCoreApplication)
#include "ExperimentTest.moc"
