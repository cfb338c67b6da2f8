#include "core/Geometry.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

class ShapeTest : public QObject
{
    Q_OBJECT

private slots:
    void theCountsAreThoseOfTheDefinitions()
    {
        const auto countsOf = [](const Grid &grid) {
            int sides = 0;
            for (Cell cell = 0; cell < grid.cellCount(); ++cell)
                sides += grid.inward(grid.pointOf(cell)).count();
            return std::pair(grid.cellCount(), sides / 2);
        };
        QCOMPARE(countsOf(Grid({20, 15}, Shape::Hexagon)), std::pair(293, 810));
        QCOMPARE(countsOf(Grid({21, 12}, Shape::Triangle)), std::pair(252, 356));
        QCOMPARE(countsOf(Grid({10, 10}, Shape::Circle)), std::pair(301, 600));
    }

    void neighboursAreAsDefinedAndShareTheirDoor_data() { addRowForEachShape(); }
    void neighboursAreAsDefinedAndShareTheirDoor()
    {
        QFETCH(const Shape, shape);
        for (int side = 1; side <= 18; ++side) {
            const Grid grid = shapedRecipe(shape, side).grid();
            const Geometry geometry(grid);
            for (Cell cell = 0; cell < grid.surfaceCount(); ++cell) {
                QCOMPARE(grid.cellAt(grid.pointOf(cell)), cell);
                std::map<Direction, Cell> found;
                for (const Direction way : grid.inward(grid.pointOf(cell))) {
                    const Cell next = found[way] = grid.neighbour(cell, way);
                    QCOMPARE(grid.neighbour(next, grid.wayBack(cell, way)), cell);
                    QVERIFY(QLineF(geometry.doorOf(cell, way),
                                   geometry.doorOf(next, grid.wayBack(cell, way)))
                                .length()
                            < 1e-6);
                }
                VERIFY_FOR(cell, found == definedNeighbours(grid, cell));
            }
        }
    }

    void theDistanceIsTheMovesWithoutWalls_data() { addRowForEachShape(); }
    void theDistanceIsTheMovesWithoutWalls()
    {
        QFETCH(const Shape, shape);
        for (const int side : {1, 2, 3, 9}) {
            const Grid grid = shapedRecipe(shape, side).grid();
            for (Cell from = 0; from < grid.surfaceCount(); ++from) {
                for (const auto &[to, moves] : oracleDistances(Maze::empty(grid), from)) {
                    QCOMPARE(grid.distance(grid.pointOf(from), grid.pointOf(to)), moves);
                    QVERIFY(moves <= grid.distanceBound());
                }
            }
        }
    }

    void placesHitTheirCells_data() { addRowForEachShape(); }
    void placesHitTheirCells()
    {
        QFETCH(const Shape, shape);
        for (const int side : {1, 2, 5, 17}) {
            const Geometry geometry(shapedRecipe(shape, side).grid());
            const Grid &grid = geometry.grid();
            for (Cell cell = 0; cell < grid.surfaceCount(); ++cell) {
                const QPointF centre = geometry.centreOf(cell);
                QCOMPARE(geometry.cellAt(centre), cell);
                QCOMPARE(
                    geometry.cellAt(QPointF(geometry.wholeCentreOf(cell)) / Geometry::fineness),
                    cell);
                for (const Direction way : grid.sides(grid.pointOf(cell))) {
                    for (const double share : {0.05, 0.5, 0.95}) {
                        const QPointF place =
                            centre + (geometry.edgeOf(cell, way).at(share) - centre) * 0.97;
                        QCOMPARE(geometry.cellAt(place), cell);
                        const auto ranges = geometry.cellsIn({place, QSizeF(0.01, 0.01)});
                        QVERIFY(std::any_of(ranges.begin(), ranges.end(),
                                            [cell](Geometry::Range range) {
                                                return range.first <= cell && cell < range.end;
                                            }));
                    }
                }
            }
        }
    }
};

MAZERACE_TEST(ShapeTest, QCoreApplication)
#include "ShapeTest.moc"
