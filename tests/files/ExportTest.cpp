#include "books/BookFiles.h"
#include "files/AtomicFile.h"
#include "files/MazeFiles.h"
#include "files/SheetFiles.h"
#include "files/Surfaces.h"
#include "generate/MazeCode.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/Readings.h"
#include "support/TestMain.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace {

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitCode() == 0 ? QString(process.readAll())
                                                                  : program + " failed";
}

Progress cancellingAt(double share)
{
    return Progress([share](double now) {
        if (now >= share)
            throw Cancelled();
    });
}

const QString awkwardTitle = "<b>Tom & \"Ann's\"</b> Лабиринт";

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files() const
    {
        return QDir(m_folder->path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { m_folder.emplace(); }

    void picturesOpenAsTheSameMaze_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QSize>("size");
        for (const char *suffix : {"png", "svg", "pdf"}) {
            for (const QSize size : {QSize(35, 25), QSize(4, 7), QSize(150, 190)})
                QTest::addRow("%s %d", suffix, size.width()) << suffix << size;
        }
    }
    void picturesOpenAsTheSameMaze()
    {
        QFETCH(const QString, suffix);
        QFETCH(const QSize, size);
        if (QStandardPaths::findExecutable(suffix == "pdf" ? "pdftoppm" : "rsvg-convert").isEmpty()
            && suffix != "png")
            QSKIP("This needs poppler-utils and librsvg2-bin.");
        for (const bool withSolution : {false, true}) {
            const Maze maze = generate({size, &allGenerators()[int(withSolution)], 8, 10});
            writeSheet(path("maze." + suffix), puzzleSheet(maze, withSolution, {}), {});
            if (suffix == "pdf")
                QCOMPARE(
                    outputOf("pdftoppm", {"-png", "-singlefile", path("maze.pdf"), path("maze")}),
                    "");
            if (suffix == "svg")
                QCOMPARE(outputOf("rsvg-convert", {path("maze.svg"), "-o", path("maze.png")}), "");
            Maze read;
            QCOMPARE(failureOf([&] { read = readMazeFile(path("maze.png")).maze; }).value_or(""),
                     "");
            QVERIFY(read == maze);
        }
    }

    void ourPicturesOpenWholeWhateverIsInThem()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            const Maze maze = untidyMaze(seed);
            const QString name = path(seed % 2 == 0 ? "a.png" : "a.svg");
            writeSheet(name,
                       puzzleSheet(maze, seed % 3 == 0 && oracleBest(maze),
                                   seed % 5 == 0 ? awkwardTitle : ""),
                       {int(seed % 4) * 3});
            const Reading reading = readMazeFile(name);
            VERIFY_FOR(seed, reading.maze == maze && reading.assumed.isEmpty());
            VERIFY_FOR(seed, !QImage(name).isNull());
        }
    }

    void theirPixelsAloneShowInnerEndsAndTerrain()
    {
        for (quint64 seed = 0; seed < 24; ++seed) {
            const Maze maze = generate(
                {{14, 11}, &allGenerators()[0], seed, 20, int(seed % 2) * 30, Placement::Random});
            QBuffer pixels;
            sheetImage(puzzleSheet(maze, seed % 3 == 0, seed % 4 == 0 ? "Friday" : ""),
                       {seed % 8 < 4 ? 0 : 24})
                .save(&pixels, "bmp");
            Maze read;
            const auto failure = failureOf([&] { read = readMaze(pixels.data()).maze; });
            VERIFY_FOR(QString::number(seed) + failure.value_or(""), !failure);
            // Two gaps do not tell which is the way in.
            if (read.start() == maze.goals().first()) {
                const Cell other = read.goals().first();
                read.setGoals({read.start()});
                read.setStart(other);
            }
            VERIFY_FOR(seed, read == maze);
        }
    }

    void anEditedSvgIsReadAsItIsDrawn()
    {
        const Maze shown = generate({{9, 7}, &allGenerators()[0], 1});
        writeSheet(path("a.svg"), puzzleSheet(generate({}), false, {}), {});
        writeSheet(path("b.svg"), puzzleSheet(shown, false, {}), {});
        const auto partsOf = [&](const char *name) {
            return QString(contentsOf(path(name))).split("<!--");
        };
        QVERIFY(readMaze((partsOf("b.svg")[0] + "<!--" + partsOf("a.svg")[1]).toUtf8()).maze
                == shown);
    }

    void anSvgIsPlainAndATitleStaysText()
    {
        writeSheet(path("a.svg"), puzzleSheet(generate({}), true, awkwardTitle + "\x01"), {});
        QXmlStreamReader xml(contentsOf(path("a.svg")));
        QString text;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY(
                QString("svg title desc defs g path rect text").split(' ').contains(xml.name()));
            QVERIFY(!xml.attributes().hasAttribute("style"));
            if (xml.name() == u"text")
                text += xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(text, awkwardTitle);
    }

    void straightWallsAreOneLine()
    {
        // An empty room has four walls, two of them shortened by a gap. Each of two arrows has four
        // sides.
        writeSheet(path("a.svg"), puzzleSheet(Maze::empty(Grid(50, 50)), false, {}), {});
        QCOMPARE(contentsOf(path("a.svg")).count(" L"), 4 + 2 * 4);
    }

    void whatCannotBeDrawnIsRefused()
    {
        VERIFY_REFUSED(
            writeSheet(path("a.pdf"), puzzleSheet(generate({{400, 300}}), false, {}), {}),
            "would fit");
        VERIFY_REFUSED(writeSheet(path("a.pdf"), puzzleSheet(generate({}), false, {}), {100}),
                       "would");
        VERIFY_REFUSED(writeSheet(path("a.png"), puzzleSheet(generate({}), false, {}), {4, 4}),
                       "thinner");
        VERIFY_REFUSED(
            writeSheet(path("a.png"), puzzleSheet(generate({{500, 500}}), false, {}), {200}),
            "too large");
        VERIFY_REFUSED(puzzleSheet(Maze(Grid(2, 2)), true, {}), "no solution");
        QCOMPARE(files(), QStringList());
    }

    void aBookHasItsPagesCodesAndTitle()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("This needs poppler-utils.");
        const Book book{{9, 4}, {awkwardTitle, 4, QPageSize(QPageSize::Letter)}};
        writeBook(path("book.pdf"), book);
        const QString text = outputOf("pdftotext", {"-layout", path("book.pdf"), "-"});
        QCOMPARE(text.count('\f'), 1 + 3 + 2);
        QCOMPARE(text.simplified().count(awkwardTitle), 6);
        for (const Puzzle &puzzle : book.set.make())
            QVERIFY(text.contains(codeOf(*puzzle.recipe)));
        QVERIFY(outputOf("pdfinfo", {path("book.pdf")}).contains("(letter)"));
    }

    void aFolderHoldsMatchingPuzzlesAndSolutions()
    {
        const Book book{{3, 4}};
        const BookOutput pngs{BookOutput::Form::PngFolder};
        writeBook(path("set"), book, pngs);
        QCOMPARE(QDir(path("set")).entryList(QDir::Files).size(), 7);
        const Maze last = book.set.make().constLast().maze;
        QVERIFY(readMazeFile(path("set/maze-03.png")).maze == last
                && readMazeFile(path("set/solution-03.png")).maze == last);
        VERIFY_REFUSED(writeBook(path("set"), book, pngs), "new or empty");
    }

    void aCancelledExportLeavesTheOldFileAndNoOther()
    {
        writeFile(path("old.pdf"), "old");
        writeFile(path("old.png"), "old");
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeBook(path("old.pdf"), {}, {}, cancellingAt(0.7)));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            writeBook(path("set"), {}, {BookOutput::Form::SvgFolder}, cancellingAt(0.5)));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 writeSheet(path("old.png"), puzzleSheet(generate({}), false, {}),
                                            {}, cancellingAt(0.7)));
        QCOMPARE(files(), QStringList({"old.pdf", "old.png"}));
        QCOMPARE(contentsOf(path("old.pdf")) + contentsOf(path("old.png")), "oldold");
    }

    void aMapThatCouldNotBeOpenedAgainIsNotWritten()
    {
        VERIFY_REFUSED(writeMazeFile(path("a.map"), generate({{16000, 2}}), {}), "opened again");
        QCOMPARE(files(), QStringList());
        writeMazeFile(path("a.map"), generate({{15999, 2}}), {});
        QCOMPARE(readMazeFile(path("a.map")).maze.grid().width(), 31999);
    }

    void runningOutOfMemoryOnAPageIsAnError()
    {
        VERIFY_REFUSED(writePdf(path("a.pdf"),
                                {QPageSize(QPageSize::A4), QPageLayout::Portrait, {}}, {}, 1,
                                [](QPainter &, int) { throw std::bad_alloc(); }),
                       "memory");
        QCOMPARE(files(), QStringList());
    }

    void aPathThatIsNoFileIsRefused()
    {
        QVERIFY(QDir().mkdir(path("folder.maze")));
        VERIFY_REFUSED(writeMazeFile(path("folder.maze"), {}, {}), "folder");
        VERIFY_REFUSED(readMazeFile(path("folder.maze")), "folder");
        VERIFY_REFUSED(writeMazeFile(path("nowhere/a.maze"), {}, {}), "Cannot write");
    }
};

MAZERACE_TEST(ExportTest, QGuiApplication)
#include "ExportTest.moc"
