#include "core/DisjointSets.h"
#include "generate/Recipe.h"
#include "render/Markers.h"
#include "render/MazeRaster.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QGuiApplication>
#include <QPainter>

namespace {

QImage painted(const MazePicture &picture, const Projection &projection, QSize size,
               const Theme &theme = Theme::print())
{
    QImage image(size, QImage::Format_RGB32);
    MazeRaster(theme).paint(image, picture, projection);
    return image;
}

} // namespace

class RasterTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWallShowsAndNoOtherAtEverySize()
    {
        const Maze maze = generate({{23, 17}, &allGenerators()[0], 3, 30});
        for (const double size : {2.0, 2.7, 3.5, 5.0, 9.9, 25.0}) {
            const Projection projection = Projection::snapped(size, 0.08);
            const QImage image =
                painted({maze}, projection, projection.sizeOf(maze.grid().size()).toSize());
            for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
                for (const Direction side : allDirections) {
                    const QPointF wall = projection.centreOf(maze.grid().pointOf(cell))
                                         + QPointF(stepOf(side)) * projection.cell / 2;
                    QCOMPARE(image.pixel(int(wall.x()), int(wall.y())) == qRgb(0, 0, 0),
                             !maze.exits(cell).contains(side));
                }
            }
        }
    }

    void aPannedViewIsAPartOfTheWhole()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            MazePicture picture{untidyMaze(seed)};
            picture.route = solve(picture.maze, allSolvers()[1]).route;
            Projection projection = Projection::snapped(2 + seed % 23, 0.1);
            projection.origin = {40, 40};
            const QImage whole = painted(picture, projection, {500, 400});
            const QRect part(int(seed % 97), int(seed % 89), 61, 47);
            projection.origin -= part.topLeft();
            VERIFY_FOR(seed, painted(picture, projection, part.size()) == whole.copy(part));
        }
    }

    void theRouteStaysUnbrokenWhenZoomedOut()
    {
        MazePicture picture{generate({{900, 700}})};
        picture.route = solve(picture.maze, allSolvers()[0]).route;
        for (const double size : {0.05, 0.2, 0.49, 0.5, 1.3, 2.0}) {
            Projection projection = Projection::snapped(size, 0.08);
            projection.origin = {4, 4};
            const QImage image =
                painted(picture, projection, projection.sizeOf({900, 700}).toSize() + QSize(9, 9));
            const Grid pixels(image.size());
            DisjointSets joined(pixels.cellCount());
            const auto isRoute = [&](QPoint at) {
                return image.pixel(at) == Theme::print().route.rgb();
            };
            int parts = 0;
            for (Cell pixel = pixels.width() + 1; pixel < pixels.cellCount() - 1; ++pixel) {
                if (!isRoute(pixels.pointOf(pixel)))
                    continue;
                ++parts;
                for (const Cell other : {pixel - 1, pixel - pixels.width() - 1,
                                         pixel - pixels.width(), pixel - pixels.width() + 1})
                    parts -= int(isRoute(pixels.pointOf(other)) && joined.join(pixel, other));
            }
            QCOMPARE(parts, 1);
            QVERIFY(isRoute(cellOfPlace(projection.centreOf({0, 0})))
                    && isRoute(cellOfPlace(projection.centreOf({899, 699}))));
        }
    }

    void fogGivesNoWallAway()
    {
        const std::vector<Mark> marks(875);

        for (const double size : {0.7, 1.5, 4.0, 30.0}) {
            const auto hidden = [&](quint64 seed) {
                return painted({generate({{35, 25}, &allGenerators()[0], seed, 0, 40}), marks,
                                MazePicture::Shading::Fog},
                               Projection::snapped(size, 0.08), {200, 200}, Theme::dark());
            };
            QCOMPARE(hidden(1), hidden(2));
        }
    }

    void everyGoalIsUnderAMarker()
    {
        Maze maze = Maze::empty(Grid(120, 100));
        QList<Cell> goals;
        for (Cell cell = 1; cell < maze.grid().cellCount(); cell += 3)
            goals.append(cell);
        maze.setGoals(goals);
        for (const double cell : {2.0, 12.0}) {
            const Projection projection = Projection::snapped(cell, 0.08);
            QImage image(projection.sizeOf(maze.grid().size()).toSize(), QImage::Format_RGB32);
            image.fill(Qt::red);
            QPainter painter(&image);
            paintMarkers(painter, {maze}, projection, image.rect(), 12, Theme::print());
            painter.end();
            for (const Cell goal : std::as_const(goals))
                VERIFY_FOR(goal,
                           image.pixelColor(projection.centreOf(maze.grid().pointOf(goal)).toPoint()
                                            - QPoint(1, 1))
                               != Qt::red);
        }
    }

    void terrainKeepsItsHueUnderASearchAndDeepens()
    {
        MazePicture picture{Maze::empty(Grid(2, 1))};
        picture.maze.setCost(0, 2);
        picture.maze.setCost(1, 9);
        const std::array marks{Mark::FirstAge, Mark::None};
        picture.marks = marks;
        const QImage image =
            painted(picture, Projection::snapped(10, 0.1), {21, 11}, Theme::light());
        const QColor visited = image.pixelColor(5, 8);
        const QColor untouched = image.pixelColor(15, 8);
        QVERIFY(std::abs(visited.hue() - Theme::light().terrain.hue()) <= 3);
        QVERIFY(visited.lightness() < untouched.lightness());
    }
};

MAZERACE_TEST(RasterTest, QGuiApplication)
#include "RasterTest.moc"
