#include "storage/History.h"
#include "DeskFixture.h"
#include "files/MazeFiles.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/play/PlayBar.h"

class HistoryTest : public DeskFixture
{
    Q_OBJECT

    std::string trail() { return model().game().player().trail()->letters(); }
    std::string walkAWhile(int moves = 7)
    {
        std::string way = oracleSearch(model().maze(), "bfs").route.substr(0, moves);
        m_desk->walk(way);
        return way;
    }
    void back() { m_desk->press(Qt::Key_Left, Qt::AltModifier); }
    void forward() { m_desk->press(Qt::Key_Right, Qt::AltModifier); }
    void relaunch(const Launch &launch = {})
    {
        m_desk->window.close();
        m_desk.emplace(launch);
    }
    QStringList recent()
    {
        emit m_desk->window.findChild<QMenu *>("menuMaze")->aboutToShow();
        QStringList lines;
        for (const QAction *action : m_desk->window.findChild<QMenu *>("menuRecent")->actions()) {
            if (!action->isSeparator())
                lines.append(action->text().simplified());
        }
        return lines;
    }

private slots:
    void whateverReplacesAWalkGoingBackFindsIt_data()
    {
        QTest::addColumn<bool>("relaunches");
        for (const char *way : {"anotherMaze", "lesson1", "dailyMaze", "rival", "edit"}) {
            QTest::addRow("%s", way) << false;
            QTest::addRow("%s relaunched", way) << true;
        }
    }
    void whateverReplacesAWalkGoingBackFindsIt()
    {
        QFETCH(const bool, relaunches);
        const QString way = QString(QTest::currentDataTag()).section(' ', 0, 0);
        const std::string walked = walkAWhile();
        if (way == "rival") {
            model().challenge(solverById("dfs"), 5);
        } else if (way == "edit") {
            editAWall();
            m_desk->trigger("saveAs");
            chooseFile(m_home->filePath("edited.maze"));
        } else {
            m_desk->trigger(way);
        }
        const Maze next = model().maze();
        QCOMPARE(trail(), "");
        if (relaunches)
            relaunch();
        QVERIFY(model().maze() == next);
        back();
        QVERIFY(model().maze() == generate({}) && !model().rival());
        QCOMPARE(trail(), walked);
        back();
        QCOMPARE(m_desk->window.statusBar()->currentMessage(), "There is no earlier maze.");
        forward();
        QVERIFY(model().maze() == next && trail().empty());
    }

    void aRivalComesBackWhereItWas()
    {
        model().challenge(solverById("dfs"), 200);
        const std::string walked = walkAWhile();
        QTRY_VERIFY(model().playback().step() > 5);
        const Steps step = model().playback().step();
        m_desk->trigger("lesson1");
        relaunch();
        back();
        QVERIFY(m_desk->window.findChild<PlayBar *>()->isVisible());
        QVERIFY(model().rival() && !model().playback().isPlaying());
        QVERIFY(copiedResults()[1].startsWith(QString("DFS\tPaused\t%1\t").arg(step)));
        QCOMPARE(std::pair(trail(), model().playback().speed()), std::pair(walked, 200.0));
    }

    void openingAMazeAgainResumesItsWalk()
    {
        m_desk->press(Qt::Key_D, Qt::ControlModifier);
        const std::string walked = walkAWhile();
        relaunch({MazeSource()});
        m_desk->press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(trail(), walked);
        writeMazeFile(m_home->filePath("same.txt"), model().maze(), {});
        m_desk->press(Qt::Key_F5);
        paste(contentsOf(m_home->filePath("same.txt")));
        QTRY_COMPARE(trail(), walked);
    }

    void aLargeMazeResumesItsWalkToo()
    {
        const Recipe large{{600, 600}, &generatorById("sidewinder")};
        model().generate(large);
        m_desk->walk("EEE");
        QTRY_COMPARE(trail(), "EEE");
        model().generate({});
        model().generate(large);
        QTRY_COMPARE(trail(), "EEE");
        relaunch();
        QTRY_COMPARE(trail(), "EEE");
    }

    void undoingAnEditBringsTheWalkBack()
    {
        const std::string walked = walkAWhile();
        editAWall();
        m_desk->press(Qt::Key_Down, Qt::ShiftModifier);
        m_desk->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trail(), "");
        m_desk->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trail(), walked);
        QTRY_COMPARE(recent(), QStringList{model().document().code() + " · 7 moves walked"});
    }

    void theBoundSparesWalksAndUnsavedEdits()
    {
        const std::string walked = walkAWhile();
        model().generate(Recipe().withSeed(1));
        editAWall();
        const Maze edited = model().maze();
        back();
        QVERIFY(!m_desk->open<QMessageBox>());
        for (int seed = 2; seed < 2 + 2 * History::keptVisits; ++seed)
            model().generate(Recipe().withSeed(seed));
        relaunch();
        QVERIFY(!m_desk->open<QMessageBox>());
        const QStringList lines = recent();
        QVERIFY(lines.size() <= History::keptVisits + 3);
        QCOMPARE(lines.filter("7 moves walked").size(), 1);
        m_desk->window.findChild<QMenu *>("menuRecent")
            ->actions()
            .at(lines.indexOf("Untitled · 35 × 25 · unsaved edits"))
            ->trigger();
        QVERIFY(model().maze() == edited && m_desk->window.isWindowModified());
    }

    void editsThatWereGivenUpDoNotComeBack()
    {
        editAWall();
        m_desk->trigger("quit");
        answer(QMessageBox::Discard);
        m_desk.emplace(Launch());
        QVERIFY(!m_desk->open<QMessageBox>() && model().maze() == generate({}));
        QCOMPARE(recent().size(), 1);
    }

    void placedEndsAreOfferedAfterACrashOnAnotherComputer()
    {
        m_desk->trigger("endsFarthest");
        const Maze placed = model().maze();
        QTRY_COMPARE(History().visits().size(), 2);
        const QString id = History().visits().constLast().id;
        m_desk.reset();
        QFile lock(writeFile(SessionSlot::folder() + '/' + id + ".lock",
                             "1\nmazerace\nanother-computer\n0123\n4567\n"));
        QVERIFY(lock.open(QIODevice::Append)
                && lock.setFileTime(QDateTime::currentDateTime().addSecs(-1),
                                    QFile::FileModificationTime));
        m_desk.emplace(Launch());
        answer(QMessageBox::Open);
        QVERIFY(model().maze() == placed && m_desk->window.isWindowModified());
    }

    void aLiveWindowKeepsItsMazeAndEdits()
    {
        editAWall();
        QTRY_COMPARE(History().visits().size(), 2);
        const Desk second{Launch()};
        QVERIFY(!Desk::open<QMessageBox>() && second.model.maze() == generate({}));
    }

    void helpBelongsToTheMazeWhereverItComesFrom()
    {
        const QString text = "+-+-+\n|S G|\n+-+-+\n";
        paste(text);
        QTRY_COMPARE(model().maze().grid().width(), 2);
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        m_desk->press(Qt::Key_F5);
        QVERIFY(!model().game().wasHelped());
        m_desk->window.close();
        m_desk.reset();
        QVERIFY(QDir(SessionSlot::folder()).removeRecursively());
        m_desk.emplace();
        paste(text);
        QTRY_COMPARE(model().maze().grid().width(), 2);
        QVERIFY(model().game().wasHelped());
        m_desk->walk("E");
        QVERIFY(m_desk->model.finishReport()->wasHelped);
    }

    void anEntryThatCannotBeOpenedIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("words");
        QTest::newRow("json") << QByteArray("{") << "damaged";
        QTest::newRow("json newer") << QByteArray("{\"version\": 2}") << "newer";
        QTest::newRow("maze") << QByteArray("\x89MAZE") << "damaged";
        QTest::newRow("opening") << QByteArray() << "stopped";
    }
    void anEntryThatCannotBeOpenedIsSetAside()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, words);
        m_desk.reset();
        QVERIFY(QDir(SessionSlot::folder()).removeRecursively());
        SessionSlot("old").save({"old"}, generate({}));
        const QString suffix = '.' + QString(QTest::currentDataTag()).section(' ', 0, 0);
        writeFile(m_home->stored("sessions")
                      .filter(suffix)
                      .value(0, SessionSlot::folder() + "/old.opening"),
                  contents);
        WindowModels models;
        MainWindow window(models);
        window.launch({});
        QTRY_VERIFY(Desk::open<QMessageBox>());
        QVERIFY(Desk::open<QMessageBox>()->text().contains(words));
        QVERIFY(History().visits().isEmpty());
        QCOMPARE(m_home->stored("sessions").filter("set-aside").size(), 2);
    }
};

MAZERACE_TEST(HistoryTest, QApplication)
#include "HistoryTest.moc"
