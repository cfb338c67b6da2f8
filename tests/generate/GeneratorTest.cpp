#include "generate/MazeCode.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QCryptographicHash>

namespace {

Recipe recipeFor(const QString &id, QSize size, quint64 seed)
{
    return {size, &generatorById(id), seed};
}

QByteArray bytesOf(const Maze &maze)
{
    QByteArray bytes;
    for (const CellData data : maze.cellData())
        bytes.append(char(data.bits()));
    return bytes;
}

qint64 deadEndsOf(const Maze &maze)
{
    return std::count_if(maze.cellData().begin(), maze.cellData().end(),
                         [](CellData data) { return std::popcount(data.exits().bits()) == 1; });
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void givesASpanningTreeAtEverySize_data() { addRowForEach(allGenerators()); }
    void givesASpanningTreeAtEverySize()
    {
        QFETCH(const QString, id);
        QList<QSize> sizes{{35, 25}, {300, 1}, {1, 300}, {131, 129}};
        for (int width = 1; width <= 9; ++width) {
            for (int height = 1; height <= 9; ++height)
                sizes.append({width, height});
        }
        for (const QSize size : sizes) {
            for (quint64 seed = 0; seed < 4; ++seed)
                VERIFY_FOR(codeOf(recipeFor(id, size, seed)),
                           isSpanningTree(generate(recipeFor(id, size, seed))));
        }
    }

    void watchedBuildingEndsInTheSameMaze_data() { addRowForEach(allGenerators()); }
    void watchedBuildingEndsInTheSameMaze()
    {
        QFETCH(const QString, id);
        for (quint64 seed = 0; seed < 12; ++seed) {
            const Recipe recipe = recipeFor(id, {1 + int(seed), 7 - int(seed) / 2}, seed);
            const auto engine = recipe.generator->create(Grid(recipe.size), seed);
            while (!engine->isDone()) {
                const Generator::Snapshot snapshot = engine->snapshot();
                QVERIFY(isSound(snapshot.maze));
                QCOMPARE(Cell(snapshot.marks.size()), snapshot.maze.grid().cellCount());
                engine->advance(1);
            }
            QVERIFY(engine->maze() == generate(recipe));
        }
    }

    void tiledKruskalEqualsTheTextbookOnAnyNumberOfThreads()
    {
        QThreadPool several;
        several.setMaxThreadCount(4);
        for (const QSize size : {QSize(128, 128), QSize(129, 129), QSize(257, 3), QSize(1, 700),
                                 QSize(700, 1), QSize(520, 390)}) {
            const Recipe recipe = recipeFor("kruskal", size, quint64(size.width()));
            const auto textbook = recipe.generator->create(Grid(size), recipe.seed);
            textbook->finish(1, {});
            QVERIFY(generate(recipe, {}, nullptr) == textbook->maze());
            QVERIFY(generate(recipe, {}, &several) == textbook->maze());
        }
    }

    void uniformGeneratorsPassAChiSquareTest_data()
    {
        addRowForEach(std::array{generatorById("wilson"), generatorById("aldous-broder")});
    }
    void uniformGeneratorsPassAChiSquareTest()
    {
        QFETCH(const QString, id);
        constexpr int trees = 192; // of a 3x3 grid, by Kirchhoff's theorem
        constexpr int each = 200;
        QMap<QByteArray, int> counts;
        for (int seed = 0; seed < trees * each; ++seed)
            ++counts[bytesOf(generate(recipeFor(id, {3, 3}, seed)))];
        QCOMPARE(counts.size(), trees);
        double chiSquare = 0;
        for (const int count : counts)
            chiSquare += double(count - each) * (count - each) / each;
        QVERIFY2(chiSquare < 257, qPrintable(QString::number(chiSquare))); // p = 0.001, 191 degrees
    }

    void kruskalLeavesEachWallOfTheSmallestLoopEquallyOften()
    {
        QMap<QByteArray, int> counts;
        for (int seed = 0; seed < 20000; ++seed)
            ++counts[bytesOf(generate(recipeFor("kruskal", {2, 2}, seed)))];
        QCOMPARE(counts.size(), 4);
        for (const int count : counts)
            QVERIFY(std::abs(count - 5000) < 220); // 3.6 standard deviations
    }

    void deadEndSharesAgreeWithDaedalus_data()
    {
        QTest::addColumn<double>("percent");
        QTest::newRow("kruskal") << 30.6;
        QTest::newRow("backtracker") << 10.0;
        QTest::newRow("prim") << 35.6;
        QTest::newRow("wilson") << 29.4;
        QTest::newRow("aldous-broder") << 29.4;
        QTest::newRow("binary-tree") << 25.0;
        QTest::newRow("sidewinder") << 27.8;
    }
    void deadEndSharesAgreeWithDaedalus()
    {
        QFETCH(const double, percent);
        const double measured =
            double(deadEndsOf(generate(recipeFor(QTest::currentDataTag(), {700, 700}, 1)))) / 4900;
        QVERIFY2(std::abs(measured - percent) < 0.2, qPrintable(QString::number(measured)));
    }

    void loopsAndTerrainTakeTheirShareAndMoveNoWall()
    {
        for (const int percent : {1, 30, 77, 100}) {
            Recipe recipe = recipeFor("prim", {60, 50}, percent);
            const Maze plain = generate(recipe);
            recipe.loops = recipe.terrain = percent;
            const Maze rich = generate(recipe);
            QVERIFY(isSound(rich));
            QVERIFY(std::abs(deadEndsOf(rich) - deadEndsOf(plain) * (100 - percent) / 100) <= 2);
            int costly = 0;
            for (Cell cell = 0; cell < 3000; ++cell) {
                QVERIFY((plain.exits(cell) - rich.exits(cell)).isEmpty());
                QVERIFY(rich.cost(cell) >= 1 && rich.cost(cell) <= 9);
                costly += int(rich.cost(cell) > 1);
            }
            QCOMPARE(costly, 30 * percent);
        }
    }

    void farthestEndsSpanTheLongestRoute()
    {
        for (quint64 seed = 0; seed < 20; ++seed) {
            Recipe recipe = recipeFor("wilson", {8, 6}, seed);
            recipe.placement = Placement::Farthest;
            const Maze maze = generate(recipe);
            qint64 longest = 0;
            for (Cell cell = 0; cell < 48; ++cell) {
                for (const auto &reached : oracleDistances(maze, cell))
                    longest = std::max(longest, reached.second);
            }
            QCOMPARE(*oracleBest(maze), longest);
        }
    }

    void aCodeRestoresItsRecipe_data() { addRowForEach(allGenerators()); }
    void aCodeRestoresItsRecipe()
    {
        QFETCH(const QString, id);
        const Recipe recipe{{40, 9}, &generatorById(id), ~quint64(0),  15,
                            40,      Placement::Random,  QPoint(3, 4), {{5, 6}, {39, 0}}};
        QVERIFY(recipeFromCode(codeOf(recipe)) == recipe);
        QVERIFY(recipeFromCode(" " + codeOf(recipe).toLower().replace("-", " – ") + "\n")
                == recipe);
    }

    void everySingleTypoInACodeIsRefused()
    {
        const QString code = codeOf({{35, 25}, &generatorById("kruskal"), 123456, 20});
        for (qsizetype i = 0; i < code.size(); ++i) {
            for (const QChar typo : QString("23456789ABCDEFGHJKMNPQRSTVWXYZ-")) {
                if (typo != code[i].toUpper())
                    VERIFY_REFUSED(recipeFromCode(QString(code).replace(i, 1, typo)), "maze code");
            }
        }
    }

    // These sums record our own output: a change here breaks every code that users have kept.
    void aCodeKeepsItsMaze()
    {
        QCryptographicHash sum(QCryptographicHash::Sha1);
        for (const GeneratorInfo &generator : allGenerators().first(11)) {
            for (const Placement placement :
                 {Placement::Corners, Placement::Random, Placement::Farthest}) {
                const int extras = 20 * int(placement);
                const Recipe recipe{{141, 23}, &generator, 20270102, extras, extras, placement};
                const Maze maze = generate(recipe);
                sum.addData(codeOf(recipe.withEndsOf(maze)).toLatin1() + codeOf(recipe).toLatin1()
                            + bytesOf(maze));
            }
        }
        QCOMPARE(sum.result().toHex(), "fffe147797b572b5faad495000e5a14220533779");
    }

    void recipesPastALimitAreRefused()
    {
        VERIFY_REFUSED(generate(recipeFor("kruskal", {0, 5}, 1)), "1 to");
        VERIFY_REFUSED(generate(recipeFor("kruskal", {32001, 5}, 1)), "1 to");
        VERIFY_REFUSED(generate(recipeFor("kruskal", {32000, 32000}, 1)), "at most");
        VERIFY_REFUSED(generate(recipeFor("aldous-broder", {5000, 5000}, 1)), "too slow");
        VERIFY_REFUSED(generatorById("krusty"), "kruskal, backtracker");
    }

    void aListenerCancelsGeneration_data() { addRowForEach(allGenerators()); }
    void aListenerCancelsGeneration()
    {
        QFETCH(const QString, id);
        const Progress impatient([](double share) {
            if (share > 0)
                throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, generate(recipeFor(id, {1000, 1000}, 1), impatient));
    }
};

MAZERACE_TEST(GeneratorTest, QCoreApplication)
#include "GeneratorTest.moc"
