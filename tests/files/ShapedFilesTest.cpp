#include "files/MazeFiles.h"
#include "files/OutlineSources.h"
#include "files/SheetFiles.h"
#include "generate/MazeCode.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "render/CellColours.h"
#include "render/MazeRaster.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include <QCryptographicHash>
#include <QGuiApplication>
#include <QPainter>

class ShapedFilesTest : public QObject
{
    Q_OBJECT

    FreshHome m_home;

private slots:
    void filesKeepTheMazeOrRefuseIt_data() { addRowForEachShape(); }
    void filesKeepTheMazeOrRefuseIt()
    {
        QFETCH(const Shape, shape);
        for (const bool isOutlined : {false, true}) {
            Recipe recipe = shapedRecipe(shape, 14);
            recipe.terrain = isOutlined ? 0 : 30;
            if (isOutlined)
                recipe.outline = outlineById("heart").outline();
            const Maze maze = generate(recipe);
            writeMazeFile(m_home.filePath("m.maze"), maze, codeOf(recipe));
            QCOMPARE(int(contentsOf(m_home.filePath("m.maze"))[9]),
                     shape == Shape::Square && !isOutlined ? 1 : 2);
            QVERIFY(recipeOf(readMazeFile(m_home.filePath("m.maze"))) == recipe);
            for (const char *name : {"m.png", "m.svg"})
                writeSheet(m_home.filePath(name), puzzleSheet(maze, true, {}), {});
            for (const char *name : {"m.maze", "m.png", "m.svg"})
                QVERIFY(readMazeFile(m_home.filePath(name)).maze == maze);
            if (shape != Shape::Square)
                VERIFY_REFUSED(writeMazeFile(m_home.filePath("m.txt"), maze, {}),
                               "only plain squares");
        }
    }

    void aChangedFileIsSoundOrRefused_data() { addRowForEachShape(); }
    void aChangedFileIsSoundOrRefused()
    {
        QFETCH(const Shape, shape);
        Recipe recipe = shapedRecipe(shape, shape == Shape::Circle ? 3 : 7);
        recipe.outline = outlineById("disc").outline();
        writeMazeFile(m_home.filePath("m.maze"), generate(recipe), {});
        const QByteArray whole = contentsOf(m_home.filePath("m.maze")).chopped(16);
        int refused = 0;
        for (int bit = 80; bit < 8 * whole.size(); ++bit) {
            QByteArray bytes = whole;
            bytes[bit / 8] = char(bytes[bit / 8] ^ 1 << bit % 8);
            bytes += QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
            Maze maze;
            refused += int(failureOf([&] {
                               maze = certainReading(readingsOf(bytes, {}, {})).maze;
                           }).has_value());
            VERIFY_FOR(bit, isSound(maze));
        }
        QVERIFY(refused > 100);
    }

    void aGraphListsThePassages_data() { addRowForEachShape(); }
    void aGraphListsThePassages()
    {
        QFETCH(const Shape, shape);
        const Maze maze = generate(shapedRecipe(shape, 7));
        writeMazeFile(m_home.filePath("m.graph"), maze, {});
        const QByteArrayList lines = contentsOf(m_home.filePath("m.graph")).trimmed().split('\n');
        QCOMPARE(lines.size(), 2 + maze.grid().cellCount());
        QVERIFY(lines[0].startsWith(QByteArray("mazerace-graph 1 ") + infoOf(shape).id + " 7 "));
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
            const QByteArrayList fields = lines[2 + cell].split(' ');
            const std::map<Cell, qint64> distances = oracleDistances(maze, cell);
            QCOMPARE(fields.size(), 5 + maze.exits(cell).count());
            QVERIFY(maze.isSolid(cell) ? fields[2] == "0"
                                       : fields[3].toInt() <= distances.at(maze.goals().first()));
            for (const QByteArray &neighbour : fields.mid(5))
                QCOMPARE(distances.at(neighbour.toInt()), 1);
        }
    }

    void pixelsShowEachCellAndEachWall_data() { addRowForEachShape(); }
    void pixelsShowEachCellAndEachWall()
    {
        QFETCH(const Shape, shape);
        const Maze maze = generate(shapedRecipe(shape, 9));
        const Geometry geometry(maze.grid());
        std::vector<Mark> marks(maze.grid().cellCount());
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
            marks[cell] = Mark(int(Mark::FirstSet) + cell % setMarkCount);
        const Projection projection{30, 3, {7, 5}};
        const Theme theme = Theme::light();
        QImage image(projection.sizeOf(geometry.frame()).toSize() + QSize(12, 12),
                     QImage::Format_RGB32);
        MazeRaster(theme).paint(image, {maze, marks}, projection);
        const auto colourAt = [&](QPointF place) {
            const QPointF position = projection.positionOf(place);
            return image.pixelColor(int(position.x()), int(position.y()));
        };
        for (Cell cell = 0; cell < maze.grid().surfaceCount(); ++cell) {
            const QPointF centre = geometry.centreOf(cell);
            QCOMPARE(colourAt(centre).rgb(), setColour(cell % setMarkCount, theme).rgb());
            for (const Direction side : maze.grid().sides(maze.grid().pointOf(cell))) {
                const QPointF wall =
                    centre
                    + (geometry.doorOf(cell, side) - centre) * (shape == Shape::Weave ? 0.68 : 1);
                QCOMPARE(colourAt(wall) == theme.wall, !maze.exits(cell).contains(side));
            }
        }
    }

    void aPanOrAnEditLeavesNoStalePixels_data() { addRowForEachShape(); }
    void aPanOrAnEditLeavesNoStalePixels()
    {
        QFETCH(const Shape, shape);
        MazePicture picture{generate(shapedRecipe(shape, 30))};
        MazeRaster kept(Theme::light());
        Projection projection{16, 2, {}};
        for (int move = 0; move < 12; ++move) {
            projection.origin += QPoint(move % 3 * 17 - 23, move % 4 * 11 - 20);
            if (move == 6)
                picture.maze = generate(shapedRecipe(shape, 30, 1));
            QImage panned(200, 150, QImage::Format_RGB32);
            QImage fresh = panned.copy();
            kept.paint(panned, picture, projection);
            MazeRaster(Theme::light()).paint(fresh, picture, projection);
            for (int pixel = 0; pixel < 200 * 150; ++pixel)
                VERIFY_FOR(move, std::abs(qGreen(panned.pixel(pixel % 200, pixel / 200))
                                          - qGreen(fresh.pixel(pixel % 200, pixel / 200)))
                                     <= 2);
        }
    }

    void aPuzzleHasARealEntrance_data() { addRowForEachShape(); }
    void aPuzzleHasARealEntrance()
    {
        QFETCH(const Shape, shape);
        Recipe recipe = shapedRecipe(shape, 16);
        QCOMPARE(puzzleOf(generate(recipe)).openings.size(), shape == Shape::Circle ? 1 : 2);
        for (const OutlineInfo &outline : allOutlines()) {
            recipe.outline = outline.outline();
            recipe.size = usualSizeFor(recipe.shape, recipe.outline);
            const Maze maze = generate(recipe);
            // A disc leaves a circle whole, with its goal in the hub.
            QVERIFY2(puzzleOf(maze).openings.size() == (maze.goals() == QList{0} ? 1 : 2),
                     outline.id);
        }
    }

    void aTextIsOneMaze_data() { addRowForEachShape(); }
    void aTextIsOneMaze()
    {
        QFETCH(const Shape, shape);
        Recipe recipe = shapedRecipe(shape, 1);
        recipe.outline = outlineOfText("Quiz 42!");
        recipe.size = usualSizeFor(recipe.shape, recipe.outline);
        QVERIFY(isSpanningTree(generate(recipe)) && codeOf(recipe).isEmpty());
        VERIFY_REFUSED(outlineOfText(" "), "needs 1 to");
    }

    void aPictureIsInsideWhereItIsDarkOrOpaque()
    {
        const QString path = m_home.filePath("figure.png");
        for (const auto &[ground, figure] :
             {std::pair(Qt::white, Qt::darkBlue), {Qt::transparent, Qt::yellow}}) {
            QImage image(50, 40, QImage::Format_ARGB32);
            image.fill(ground);
            image.save(path);
            VERIFY_REFUSED(outlineOfPicture(path), "blank");
            QPainter(&image).fillRect(5, 7, 30, 10, figure);
            image.save(path);
            QCOMPARE(outlineOfPicture(path).size(), QSize(30, 10));
        }
    }
};

MAZERACE_TEST(ShapedFilesTest, QGuiApplication)
#include "ShapedFilesTest.moc"
