#include "generate/MazeCode.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include <QCryptographicHash>

class ShapedMazeTest : public QObject
{
    Q_OBJECT

    static QByteArray exitsOf(const Maze &maze)
    {
        QByteArray bytes;
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
            bytes.append(char(maze.exits(cell).bits())).append(char(maze.cost(cell)));
        return bytes;
    }

private slots:
    void eachGeneralGeneratorGivesASpanningTree_data() { addRowForEachShape(); }
    void eachGeneralGeneratorGivesASpanningTree()
    {
        QFETCH(const Shape, shape);
        for (const GeneratorInfo &generator : allGenerators().first(7)) {
            for (int side = 1; side <= 20; ++side) {
                Recipe recipe = shapedRecipe(shape, side, side);
                recipe.generator = &generator;
                if (side > 12)
                    recipe.outline =
                        allOutlines()[(side + generator.id[0]) % allOutlines().size()].outline();
                recipe.size = recipe.size * (recipe.outline && shape != Shape::Circle ? 2 : 1);
                const Maze maze = generate(recipe);
                VERIFY_FOR(codeOf(recipe), isSpanningTree(maze));
                QVERIFY(recipeFromCode(codeOf(recipe)) == recipe
                        && recipe.withEndsOf(maze) == recipe);
            }
        }
    }

    void watchedBuildingEndsInTheSameMaze_data() { addRowForEachShape(); }
    void watchedBuildingEndsInTheSameMaze()
    {
        QFETCH(const Shape, shape);
        for (const GeneratorInfo &generator : allGenerators().first(7)) {
            Recipe recipe = shapedRecipe(shape, shape == Shape::Circle ? 4 : 11);
            recipe.generator = &generator;
            recipe.outline = outlineById("heart").outline();
            recipe.weave = 0;
            const auto engine = generator.create(recipe.region(), recipe.seed);
            for (; !engine->isDone(); engine->advance(3))
                QCOMPARE(Cell(engine->snapshot().marks.size()), recipe.grid().cellCount());
            QCOMPARE(exitsOf(engine->maze()), exitsOf(generate(recipe)));
        }
    }

    void wilsonIsUniform_data()
    {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("trees");    // by Kirchhoff's theorem
        QTest::addColumn<double>("limit"); // of chi-square, at p = 0.001
        QTest::newRow("two triangles of hexagons") << Shape::Hexagon << QSize(2, 3) << 9 << 26.1;
        QTest::newRow("a ring of six triangles") << Shape::Triangle << QSize(3, 2) << 6 << 20.5;
        QTest::newRow("a wheel of four") << Shape::Circle << QSize(1, 1) << 45 << 78.7;
    }
    void wilsonIsUniform()
    {
        QFETCH(const Shape, shape);
        QFETCH(const QSize, size);
        QFETCH(const int, trees);
        QFETCH(const double, limit);
        constexpr int each = 300;
        for (const char *generator : {"wilson", "aldous-broder"}) {
            Recipe recipe{size, &generatorById(generator)};
            recipe.shape = shape;
            QMap<QByteArray, int> counts;
            for (int seed = 0; seed < trees * each; ++seed)
                ++counts[exitsOf(generate(recipe.withSeed(seed)))];
            QCOMPARE(counts.size(), trees);
            double chiSquare = 0;
            for (const int count : counts)
                chiSquare += double(count - each) * (count - each) / each;
            QVERIFY2(chiSquare < limit, qPrintable(QString::number(chiSquare)));
        }
    }

    void solversAgreeWithTheOracle_data() { addRowForEachShape(); }
    void solversAgreeWithTheOracle()
    {
        QFETCH(const Shape, shape);
        for (int seed = 0; seed < 60; ++seed) {
            Recipe recipe = shapedRecipe(shape, 1 + seed % 12, seed);
            recipe.loops = seed % 3 * 50;
            recipe.terrain = seed % 5 * 15;
            recipe.placement = Placement(seed / 3 % 3);
            if (seed % 12 == 11)
                recipe.outline = outlineById("disc").outline();
            Maze maze = generate(recipe);
            QVERIFY(isSound(maze));
            QList<Cell> goals = maze.goals();
            for (Cell cell = 1; seed % 7 == 0 && cell < maze.grid().surfaceCount(); cell += 9)
                goals.append(maze.isSolid(cell) ? goals.first() : cell);
            maze.setGoals(goals);
            const std::vector<NeighbourOrder> orders = NeighbourOrder::all(maze.grid().sideCount());
            const NeighbourOrder order = orders[std::size_t(seed) * 31 % orders.size()];
            for (const SolverInfo &solver : allSolvers()) {
                const Solution solution = solve(maze, solver, order);
                if (solver.guarantee == SolverInfo::Guarantee::None && recipe.loops > 0
                    && !solution.isFound())
                    continue;
                VERIFY_FOR(seed, solution.isFound() && solves(*solution.route, maze));
                if (solver.guarantee == SolverInfo::Guarantee::FewestMoves)
                    QCOMPARE(solution.route->length(), oracleBest(maze));
                if (&solver - allSolvers().data() >= 5)
                    continue;
                const OracleSearch expected = oracleSearch(maze, solver.id, order.letters());
                QCOMPARE(solution.counters.visited, expected.visited.size());
                QCOMPARE(solution.route->letters(), expected.route);
            }
        }
    }

    void aWeaveHasCrossingsAndKeepsItsRoute()
    {
        Recipe recipe = shapedRecipe(Shape::Weave, 60);
        recipe.generator = &generatorById("backtracker");
        const Maze maze = generate(recipe);
        QVERIFY(maze.freeCells() - maze.grid().surfaceCount() > 200);
        recipe.weave = 0;
        QCOMPARE(oracleSearch(maze, "bfs").route, oracleSearch(generate(recipe), "bfs").route);
    }

    void partsAreJoinedByTheShortestBridges()
    {
        // Columns at 0, 3 and 9 lie two and five cells apart.
        const Grid grid(10, 4);
        QBitArray inside(grid.cellCount());
        for (Cell cell = 0; cell < grid.cellCount(); ++cell)
            inside.setBit(cell, QList{0, 3, 9}.contains(cell % 10));
        const Region joined = Region(grid, inside).joined();
        QCOMPARE(joined.cellCount(), 12 + 2 + 5);
        QVERIFY(isSpanningTree(generateIn(joined, {})));
    }

    void whatCannotWorkIsRefused()
    {
        Recipe recipe = shapedRecipe(Shape::Hexagon, 4);
        recipe.outline = outlineById("star").outline();
        VERIFY_REFUSED(generate(recipe), "too fine");
        recipe.generator = &generatorById("eller");
        VERIFY_REFUSED(generate(recipe), "only on a whole rectangle");
        VERIFY_REFUSED(generate(shapedRecipe(Shape::Circle, 4000)), "at most");
        VERIFY_REFUSED(Outline({2, 2}, QBitArray(4)), "blank");
    }

    void aCodeKeepsItsMaze()
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (int index = 0; index < 5 * 7 * 2; ++index) {
            Recipe recipe = shapedRecipe(Shape(index % 5), 24, index);
            recipe.generator = &allGenerators()[index % 7];
            recipe.loops = recipe.terrain = 20;
            if (index % 2 == 1)
                recipe.outline = allOutlines()[index / 2 % allOutlines().size()].outline();
            const Maze maze = generate(recipe);
            hash.addData(codeOf(recipe).toLatin1() + exitsOf(maze)
                         + QByteArray::number(maze.start())
                         + QByteArray::number(maze.goals().first()));
        }
        QCOMPARE(hash.result().toHex(), "afd7e388dc1ea51451df14917e7e9f48");
    }
};

MAZERACE_TEST(ShapedMazeTest, QCoreApplication)
#include "ShapedMazeTest.moc"
