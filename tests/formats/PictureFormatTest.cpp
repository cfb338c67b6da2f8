#include "Drawing.h"
#include "generate/Recipe.h"
#include "search/Solution.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/Readings.h"
#include "support/TestMain.h"

#include <QGuiApplication>
#include <QPainter>
#include <QRandomGenerator>

namespace {

Maze sampleMaze(quint64 seed)
{
    return generate({{9 + int(seed % 7), 8 + int(seed % 5)},
                     &allGenerators()[seed % allGenerators().size()],
                     seed,
                     int(seed % 2) * 30});
}

} // namespace

class PictureFormatTest : public QObject
{
    Q_OBJECT

private slots:
    void aDrawnGridGivesItsLogicalCells_data()
    {
        QTest::addColumn<Style>("style");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<double>("scale");
        QTest::newRow("thin") << Style() << QByteArray("png") << 1.0;
        QTest::newRow("hairline") << Style{1, 5} << QByteArray("bmp") << 1.0;
        QTest::newRow("thick") << Style{10, 10} << QByteArray("png") << 1.0;
        QTest::newRow("two and two") << Style{2, 2} << QByteArray("png") << 1.0;
        QTest::newRow("noisy") << Style() << QByteArray("jpeg") << 1.0;
        QTest::newRow("pale") << Style{2, 14, QColor(205, 205, 205)} << QByteArray("png") << 1.0;
        QTest::newRow("transparent")
            << Style{2, 14, Qt::black, Qt::transparent} << QByteArray("png") << 1.0;
        QTest::newRow("blue") << Style{3, 12, QColor(20, 60, 200)} << QByteArray("jpeg") << 1.0;
        QTest::newRow("on yellow")
            << Style{3, 12, Qt::black, QColor(255, 240, 120)} << QByteArray("png") << 1.0;
        QTest::newRow("light on dark")
            << Style{2, 14, Qt::white, QColor(20, 20, 30)} << QByteArray("png") << 1.0;
        QTest::newRow("white on navy")
            << Style{2, 14, Qt::white, QColor(0, 0, 128)} << QByteArray("png") << 1.0;
        QTest::newRow("shrunk") << Style{3, 17} << QByteArray("png") << 0.63;
        QTest::newRow("enlarged") << Style() << QByteArray("jpeg") << 1.37;
    }
    void aDrawnGridGivesItsLogicalCells()
    {
        QFETCH(const Style, style);
        QFETCH(const QByteArray, format);
        QFETCH(const double, scale);
        for (quint64 seed = 0; seed < 22; ++seed) {
            const Maze maze = sampleMaze(seed);
            const QImage image = drawn(maze, style);
            Maze read;
            const auto failure = failureOf([&] {
                read = readMaze(encoded(image.scaled(image.size() * scale, Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation),
                                        format, 60))
                           .maze;
            });
            VERIFY_FOR(QString::number(seed) + failure.value_or(""), read == maze);
        }
    }

    void onePixelACellGivesBlocks()
    {
        for (quint64 seed = 0; seed < 22; ++seed) {
            const Maze maze = sampleMaze(seed);
            const Maze read =
                readMaze(encoded(drawn(maze, {1, 1}).convertToFormat(QImage::Format_Mono))).maze;
            QCOMPARE(read.grid().size(), maze.grid().size() * 2 + QSize(1, 1));
            QCOMPARE(*oracleBest(read), 2 * *oracleBest(maze) + 2);
        }
    }

    void theShadeOfOnePixelWallsIsFoundWithOrWithoutAMargin()
    {
        for (quint64 seed = 0; seed < 22; ++seed) {
            const bool hasGaps = seed % 4 < 2;
            const QImage dark = drawn(sampleMaze(seed), {1, 1, Qt::black, Qt::white, hasGaps});
            const Maze expected = readMaze(encoded(dark)).maze;
            // A dark margin of one pixel could as well be the outer wall, so it is not tried.
            for (const int cut : {0, margin - 2, margin}) {
                QImage image = dark.copy(dark.rect().adjusted(cut, cut, -cut, -cut));
                VERIFY_FOR(seed, readMaze(encoded(image)).maze == expected);
                image.invertPixels();
                VERIFY_FOR(seed, readMaze(encoded(image)).maze == expected);
            }
            const int cut = margin - 1;
            VERIFY_FOR(seed,
                       readMaze(encoded(dark.copy(dark.rect().adjusted(cut, cut, -cut, -cut)))).maze
                           == expected);
        }
    }

    void aClosedOuterWallAtTheEdgeIsNotTakenForAMargin()
    {
        for (quint64 seed = 0; seed < 22; ++seed) {
            const Maze maze = sampleMaze(seed);
            for (const auto &[wall, corridor] : {std::pair(2, 2), {10, 10}, {2, 14}, {4, 8}}) {
                const QImage image = drawn(maze, {wall, corridor, Qt::black, Qt::white, false});
                const QRect walls = image.rect().adjusted(margin, margin, -margin, -margin);
                VERIFY_FOR(seed, readMaze(encoded(image.copy(walls))).maze == maze);
            }
        }
    }

    void aDrawnSolutionAndATitleChangeNothing()
    {
        const Maze maze = sampleMaze(2);
        QImage image = drawn(maze, {}).copy(0, -40, 300, 300);
        QPainter painter(&image);
        painter.drawText(20, 25, "Maze 12");
        painter.setPen(QPen(Qt::red, 5));
        QPoint at(margin + 9, margin + 49);
        const Solution solution = solve(maze, allSolvers()[0]);
        for (const Direction move : solution.route->moves()) {
            painter.drawLine(at, at + stepOf(move) * 16);
            at += stepOf(move) * 16;
        }
        painter.end();
        QVERIFY(readMaze(encoded(image)).maze == maze);
    }

    void noRouteGoesRoundTheOutsideOfAFramedMaze()
    {
        const Maze maze = sampleMaze(4);
        for (const int distance : {3, 7, 16, 33}) {
            for (const bool isRule : {false, true}) {
                const QImage inner = drawn(maze, {});
                QImage image = inner.copy(inner.rect().adjusted(-40, -40, 40, 40));
                QPainter painter(&image);
                const QRect frame = inner.rect().translated(40, 40)
                                    + QMargins(1, 1, 1, 1) * (distance - margin + 2);
                painter.setPen(QPen(Qt::black, 2));
                isRule ? painter.drawLine(frame.topLeft(), frame.topRight())
                       : painter.drawRect(frame);
                painter.end();
                VERIFY_FOR(distance, readMaze(encoded(image)).maze == maze);
            }
        }
    }

    void greenAndRedMarksAreTheEnds()
    {
        QImage image = drawn(sampleMaze(3), {2, 14, Qt::black, Qt::white, false});
        QPainter painter(&image);
        painter.fillRect(margin + 5 * 16 + 4, margin + 2 * 16 + 4, 9, 9, QColor(0, 170, 0));
        painter.fillRect(margin + 4, margin + 16 + 4, 9, 9, Qt::red);
        painter.end();
        const Maze read = readMaze(encoded(image)).maze;
        QCOMPARE(read.grid().pointOf(read.start()), QPoint(5, 2));
        QCOMPARE(read.goals(), QList{read.grid().cellAt(0, 1)});
    }

    void whatIsNotOnAGridIsRefused()
    {
        QImage photo(300, 200, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int y = 0; y < photo.height(); ++y) {
            for (int x = 0; x < photo.width(); ++x)
                photo.setPixel(x, y, 0x010101U * (x / 3 + y / 2 + random.bounded(50)));
        }
        VERIFY_REFUSED(readMaze(encoded(photo, "jpeg")), "photo");

        QImage round(300, 300, QImage::Format_RGB32);
        round.fill(Qt::white);
        VERIFY_REFUSED(readMaze(encoded(round)), "no walls");
        QPainter painter(&round);
        painter.setPen(QPen(Qt::black, 3));
        for (int radius = 20; radius < 150; radius += 20)
            painter.drawArc(150 - radius, 150 - radius, 2 * radius, 2 * radius, radius * 99,
                            340 * 16);
        painter.end();
        VERIFY_REFUSED(readMaze(encoded(round)), "ound");

        const QImage maze = drawn(sampleMaze(0), {});
        QImage struck = maze;
        QPainter pen(&struck);
        pen.setPen(QPen(Qt::red, 4));
        pen.drawLine(20, 25, 130, 110);
        pen.end();
        VERIFY_REFUSED(readMaze(encoded(struck)), "cannot be read");
        VERIFY_REFUSED(
            readMaze(encoded(maze.transformed(QTransform().rotate(4), Qt::SmoothTransformation))),
            "cannot be read");
        VERIFY_REFUSED(readMaze(encoded(maze.copy(0, 0, maze.width(), maze.height() * 6 / 10))),
                       "cannot be read");
    }

    void aFileThatIsCutOffIsRefused()
    {
        for (const char *format : {"png", "jpeg", "bmp"}) {
            const QByteArray whole = encoded(drawn(sampleMaze(5), {}), format);
            for (const int percent : {30, 60, 90})
                VERIFY_REFUSED(readMaze(whole.first(whole.size() * percent / 100)), "cut off");
        }
    }

    void aHeaderThatPromisesMoreThanTheFileCanHoldIsRefused()
    {
        VERIFY_REFUSED(readMaze(QByteArray::fromHex(
                           "474946383961 1027 1027 000000 2c 0000 0000 1027 1027 00 02 00 3b")),
                       "cut off");
    }

    void aHeaderPastTheLimitIsRefusedUnread()
    {
        VERIFY_REFUSED(
            readMaze(QByteArray::fromHex(
                         "424d 36000000 00000000 36000000 28000000 803e0000 803e0000 0100 1800")
                     + QByteArray(24, 0)),
            "at most");
    }
};

MAZERACE_TEST(PictureFormatTest, QGuiApplication)
#include "PictureFormatTest.moc"
