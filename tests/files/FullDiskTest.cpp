#include "books/BookFiles.h"
#include "files/ExperimentFiles.h"
#include "files/MazeFiles.h"
#include "files/SheetFiles.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "teaching/RaceFiles.h"

#include <QGuiApplication>

#include <csignal>
#include <sys/resource.h>

using Writer = std::function<void(const QString &path)>;

class FullDiskTest : public QObject
{
    Q_OBJECT

    static std::optional<QString> failureWithRoomFor(qint64 bytes,
                                                     const std::function<void()> &work)
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{rlim_t(bytes), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        std::optional<QString> failure = failureOf(work);
        setrlimit(RLIMIT_FSIZE, &usual);
        return failure;
    }

private slots:
    void theOldFileStaysWholeWhereverTheWriteFails_data()
    {
        QTest::addColumn<Writer>("write");
        const auto add = [](const QString &name, const Writer &write) {
            QTest::newRow(qPrintable(name)) << write;
        };
        for (const QString suffix : {"maze", "txt", "map"}) {
            for (const QSize size : {QSize(35, 25), QSize(12000, 2), QSize(400, 300)})
                add(QString("%1.%2").arg(size.width()).arg(suffix),
                    [maze = generate({size})](const QString &path) {
                        writeMazeFile(path, maze, {});
                    });
        }
        const auto trials = std::make_shared<Trials>(
            Experiment{{}, {&generatorById("kruskal")}, solversFromText("bfs,dfs"), 300});
        trials->run(1, {});
        const Chart chart = chartOf(*trials, summarise(*trials), {Chart::Kind::Scatter});
        for (const QString suffix : {"png", "svg", "pdf"}) {
            add("maze." + suffix, [sheet = puzzleSheet(generate({{60, 60}}), true, "Title")](
                                      const QString &path) { writeSheet(path, sheet, {8}); });
            add("chart." + suffix,
                [chart](const QString &path) { writeChart(path, chart, Theme::light()); });
        }
        for (const QString suffix : {"maze", "graph"})
            add("circle." + suffix, [maze = generate(shapedRecipe(Shape::Circle, 20))](
                                        const QString &path) { writeMazeFile(path, maze, {}); });
        add("race.gif", [](const QString &path) {
            writeRace(path, {generate({{2, 2}}), solversFromText("bfs")});
        });
        add("book.pdf", [](const QString &path) { writeBook(path, {{6, 1}, {}}); });
        add("trials.csv", [trials](const QString &path) { writeTrialsCsv(path, *trials, 300); });
    }
    void theOldFileStaysWholeWhereverTheWriteFails()
    {
        QFETCH(const Writer, write);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QTest::currentDataTag());
        write(path);
        const qint64 size = QFileInfo(path).size();
        writeFile(path, "old");
        constexpr int cuts = 16;
        for (int cut = 0; cut <= cuts; ++cut) {
            const qint64 room = (size - 1) * cut / cuts;
            const QString message = failureWithRoomFor(room, [&] { write(path); }).value_or("");
            QVERIFY2(message.contains("Cannot write"),
                     qPrintable(QString("with room for %1 of %2 bytes").arg(room).arg(size)));
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
    }
};

MAZERACE_TEST(FullDiskTest, QGuiApplication)
#include "FullDiskTest.moc"
