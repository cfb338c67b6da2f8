#include "Desk.h"
#include "storage/History.h"
#include "support/TestMain.h"

#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

/// Runs the real window in a process of its own, kills it, and launches again.
class KillTest : public QObject
{
    Q_OBJECT

    /// Starts a window that does something, and waits until that is on the disk.
    static void start(QProcess &process, const QString &deed)
    {
        const auto games = [] {
            const QList<Visit> visits = History().visits();
            return std::count_if(visits.begin(), visits.end(), [](const Visit &visit) {
                return visit.hasWalk() || visit.edits != Visit::Edits::Saved;
            });
        };
        const qsizetype before = games();
        process.start(QApplication::applicationFilePath(), {"Victim", deed});
        QTRY_COMPARE_WITH_TIMEOUT(games(), before + 1, 60'000);
    }
    static void kill(QProcess &process)
    {
        process.kill();
        process.waitForFinished();
    }

private slots:
    void initTestCase() { Desk::prepareApplication(); }

    void aPlainLaunchResumesTheGame()
    {
        const FreshHome home;
        QProcess victim;
        start(victim, "walk");
        kill(victim);
        Desk desk{Launch()};
        QTRY_COMPARE(desk.model.game().player().trail()->letters(), "EEEW");
        QCOMPARE(desk.model.document().recipe()->seed, 9U);
        QVERIFY(desk.model.game().milliseconds() > 0 && !desk.model.game().isClockRunning());
    }

    void theInstalledProgramTakesTheGameOverAndKeepsItThroughAKill()
    {
        const FreshHome home;
        QProcess process;
        start(process, "walk");
        kill(process);
        const QString path = home.stored("sessions").constFirst();
        const QDateTime written = QFileInfo(path).lastModified();
        process.start(MAZERACE_BIN "/mazerace", QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).lastModified() > written, 60'000);
        History history;
        const QString id = history.visits().constFirst().id;
        QVERIFY(!history.claim(id));
        kill(process);
        QCOMPARE(lettersOf(history.claim(id).value().visit.game.moves, 4), "EEEW");
    }

    void editsOfTwoWindowsAreBothOffered()
    {
        const FreshHome home;
        QProcess first;
        QProcess second;
        start(first, "3");
        start(second, "7");
        kill(first);
        kill(second);
        std::array<std::optional<Desk>, 2> desks;
        for (std::optional<Desk> &desk : desks) {
            desk.emplace(Launch()).open<QMessageBox>()->button(QMessageBox::Open)->click();
            QTRY_VERIFY(desk->window.isWindowModified());
        }
        QCOMPARE(std::pair(desks[0]->model.maze().cost(5), desks[1]->model.maze().cost(5)),
                 std::pair(7, 3));
    }
};

static int runVictim(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Desk::prepareApplication();
    Desk desk({MazeSource{{}, {}, {{35, 25}, &generatorById("sidewinder"), 9}}});
    if (const int cost = QApplication::arguments().constLast().toInt()) {
        desk.model.document().edit([cost](MazeEdit &edit) { return edit.setCost(5, cost); });
        desk.model.document().endStroke("paint");
    } else {
        desk.walk("EEEW");
    }
    return QApplication::exec();
}

[[maybe_unused]] const bool isVictimRegistered = registerTest("Victim", runVictim);
MAZERACE_TEST(KillTest, QApplication)
#include "KillTest.moc"
