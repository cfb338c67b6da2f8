#include "books/BookFiles.h"
#include "books/BookFormat.h"
#include "books/BookPages.h"
#include "generate/MazeCode.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/TestMain.h"

#include <QGuiApplication>
#include <QPainter>
#include <QProcess>

class BookTest : public QObject
{
    Q_OBJECT

    static QImage imageOf(const BookPages &pages, int page)
    {
        QImage image(pages.pageSize().toSize(), QImage::Format_Grayscale8);
        image.fill(Qt::white);
        QPainter painter(&image);
        pages.paint(painter, page);
        return image;
    }

    QTemporaryDir m_folder;

private slots:
    void aReleasedCommandKeepsItsPuzzles()
    {
        // The index of `book --count 4 --seed 1 --format svg` in release 1.0.0.
        const auto [easiest, hardest] = BookStyle().usualSizes();
        QStringList codes;
        for (const Puzzle &puzzle :
             PuzzleSet{.count = 4, .seed = 1, .easiest = easiest, .hardest = hardest}.make())
            codes.append(codeOf(*puzzle.recipe));
        QCOMPARE(codes.join(' '),
                 "8x5-GR-466622-2W9 17x11-GR-227062-FSJ 27x17-GR-844429-7XJ 44x27-GR-974378-PAW");
    }

    void aClassSetHasDifferentMazesOfLikeDifficulty()
    {
        const QList<Puzzle> puzzles = Book().changedTo(Book::Kind::ClassSet).completed().puzzles;
        QSet<QString> codes;
        for (const Puzzle &puzzle : puzzles)
            codes.insert(codeOf(*puzzle.recipe));
        QCOMPARE(codes.size(), 25);
        QVERIFY(10 * puzzles.last().difficulty <= 12 * puzzles.first().difficulty);
    }

    void theGutterGrowsWithThePages()
    {
        const auto innerMargin = [](int count) {
            const BookPages pages(Book{
                {.count = count, .easiest = {6, 6}, .hardest = {9, 9}},
                {.perPage = 1}}.completed());
            return pages.count() % 2 == 0 ? pages.placeOn(0, 0).left() / dotsPerInch : 0;
        };
        QVERIFY(innerMargin(21) >= 0.375 && innerMargin(500) >= 0.75
                && innerMargin(500) > innerMargin(21));
    }

    void noTextIsUnderSevenPoints()
    {
        const Book book{{.count = 12, .hardest = {12, 12}, .shapes = {Shape::Circle}},
                        {QString("A long title ").repeated(9), 6, paperFromText("6x9in")}};
        writeBook(m_folder.filePath("small.pdf"), book);
        QProcess reader;
        reader.start("pdftohtml",
                     {"-xml", "-zoom", "3", "-stdout", m_folder.filePath("small.pdf")});
        QVERIFY(reader.waitForFinished());
        int sizes = 0;
        for (const auto &font :
             QRegularExpression("fontspec[^>]* size=\"(\\d+)\"").globalMatch(reader.readAll())) {
            QVERIFY(font.captured(1).toInt() >= 3 * 7);
            ++sizes;
        }
        QVERIFY(sizes >= 3);
    }

    void wallsHaveTheirShareOfALargeCellAndAnswersAreDarkerThanWalls()
    {
        Book book{{},
                  {.perPage = 1, .wallShare = 0.2},
                  Book::Kind::Worksheet,
                  {Puzzle::of(Maze::empty(Grid(3, 3)), {})},
                  false};
        const BookPages pages(book);
        const auto runsOn = [&](int page) {
            const QImage image = imageOf(pages, page);
            QList<std::pair<int, int>> runs; // grey and length
            for (int x = 0; x < image.width(); ++x) {
                const int grey =
                    image.constScanLine(qRound(pages.placeOn(page, 0).center().y()))[x];
                if (runs.isEmpty() || runs.last().first != grey)
                    runs.append({grey, 0});
                ++runs.last().second;
            }
            return runs;
        };
        const auto puzzle = runsOn(0);
        QCOMPARE(qRound(100.0 * 3 * puzzle[1].second / (puzzle[1].second + puzzle[2].second)), 20);
        const auto answer = runsOn(1);
        QVERIFY(answer[1].first - std::min_element(answer.begin(), answer.end())->first > 50);
    }

    void picturesFillThePageAtTheirResolution()
    {
        writeBook(m_folder.filePath("pngs"), {{2, 1}, {.paper = paperFromText("6x9in")}},
                  {BookOutput::Form::PngFolder});
        const QImage easiest(m_folder.filePath("pngs/maze-01.png"));
        QVERIFY(easiest.width() > 4 * 300 && easiest.width() <= 6 * 300);
        QCOMPARE(qRound(easiest.dotsPerMeterX() * 0.0254), 300);
    }

    void damageIsNamed()
    {
        const QByteArray bytes = bookBytes(Book{{3, 1}}.completed());
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(bytes).replace(before, after);
        };
        VERIFY_REFUSED(readBook(bytes.left(200)), "damaged at line");
        VERIFY_REFUSED(readBook(with("\"version\": 1", "\"version\": 2")), "newer version");
        VERIFY_REFUSED(readBook(with("\"perPage\": 2", "\"perPage\": 3")), "perPage");
        VERIFY_REFUSED(readBook(with("-GR-", "-GR-1")), "Maze 1: ");
    }
};

MAZERACE_TEST(BookTest, QGuiApplication)
#include "BookTest.moc"
