#include "DeskFixture.h"
#include "support/TestMain.h"

#include <QAbstractItemModelTester>
#include <QToolButton>

class LecturingTest : public DeskFixture
{
    Q_OBJECT

    QString caption() { return m_desk->window.findChild<Stage *>()->caption(); }
    QString path() { return m_home->filePath("search.lecture"); }
    void addStop(const QString &title)
    {
        m_desk->trigger("addStop");
        QTest::keyClicks(m_desk->window.findChild<QLineEdit *>("title"), title);
    }
    /// Returns the maze of the second stop, which is in no file.
    Maze prepareThreeStops()
    {
        model().search(solversFromText("bfs,astar:weight=2"), Playback::Position{.offset = 9});
        addStop("One");
        editAWall();
        model().search(solversFromText("dfs"), Playback::Position{.offset = 4});
        m_desk->trigger("arrows");
        addStop("<i>Two</i>");
        const Maze edited = model().maze();
        model().open({Maze::empty(Grid(3, 3))});
        addStop("Three");
        return edited;
    }
    void save()
    {
        m_desk->trigger("saveLecture");
        chooseFile(path());
        QTRY_VERIFY(m_desk->models.lecture.undoStack().isClean());
    }

private slots:
    void aSavedLectureIsGivenWithAClicker()
    {
        const Maze edited = prepareThreeStops();
        save();
        m_desk.emplace(Launch{MazeSource{path(), {}, {}}});
        QTRY_COMPARE(caption(), "1/3  One");
        QCOMPARE(model().race().lane(1).result.name(), "A* ×2");
        QVERIFY(model().playback().step() == 9 && !model().playback().isPlaying());

        m_desk->press(Qt::Key_F11);
        m_desk->activate();
        m_desk->press(Qt::Key_PageDown);
        QCOMPARE(caption(), "2/3  <i>Two</i>");
        for (const Qt::Key stray : {Qt::Key_F5, Qt::Key_D, Qt::Key_S, Qt::Key_H, Qt::Key_B})
            m_desk->press(stray);
        QTest::mouseClick(m_desk->view().viewport(), Qt::LeftButton, {},
                          m_desk->view().positionOf({1, 0}));
        QVERIFY(model().maze() == edited && !model().game().hasBegun());
        QVERIFY(model().playback().step() == 4 && m_desk->models.display.overlays().arrows);
        m_desk->press(Qt::Key_Right);
        QCOMPARE(caption(), "3/3  Three");
        m_desk->press(Qt::Key_Left);
        m_desk->press(Qt::Key_PageUp);
        QCOMPARE(caption(), "1/3  One");
        m_desk->press(Qt::Key_F10);
        QCOMPARE(m_desk->open<QMenu>()->actions(), m_desk->window.menuBar()->actions());
    }

    void pageDownDoesNothingWithoutALecture()
    {
        const Maze before = model().maze();
        m_desk->press(Qt::Key_PageDown);
        QVERIFY(model().maze() == before);
        m_desk->trigger("lesson1");
        m_desk->press(Qt::Key_PageDown);
        QVERIFY(caption().startsWith("2/13  DFS Finds a Long Way Round: BFS"));
        m_desk->trigger("anotherMaze");
        QCOMPARE(caption(), "");
    }

    void stopsAreReorderedRemovedAndBroughtBack()
    {
        prepareThreeStops();
        auto *list = m_desk->window.findChild<QListView *>("stops")->model();
        const QAbstractItemModelTester tester(list);
        const auto rowsAfter = [&](const char *button) {
            m_desk->window.findChild<QToolButton *>(button)->click();
            QStringList rows;
            for (int row = 0; row < list->rowCount(); ++row)
                rows.append(list->index(row, 0).data().toString());
            return rows.join('|');
        };
        QCOMPARE(rowsAfter("up"), "1  One|2  Three|3  <i>Two</i>");
        QCOMPARE(rowsAfter("remove"), "1  One|2  <i>Two</i>");
        QCOMPARE(rowsAfter("undo"), "1  One|2  Three|3  <i>Two</i>");
    }

    void aDamagedLectureGetsAMessageAndLosesNothing()
    {
        prepareThreeStops();
        const Lecture before = m_desk->models.lecture.lecture();
        const QByteArray damaged = lectureBytes(before).left(300);
        writeFile(path(), damaged);
        m_desk->trigger("openLecture");
        chooseFile(path());
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        QVERIFY(m_desk->open<QMessageBox>()->text().contains(
            "search.lecture cannot be opened. It is damaged"));
        QVERIFY(m_desk->models.lecture.lecture() == before);
        QCOMPARE(contentsOf(path()), damaged);
    }

    void unsavedStopsOutliveACrashUntilTheyAreDiscarded()
    {
        prepareThreeStops();
        const Lecture before = m_desk->models.lecture.lecture();
        m_desk.emplace();
        QVERIFY(m_desk->models.lecture.lecture() == before);
        m_desk->trigger("quit");
        answer(QMessageBox::Cancel);
        QVERIFY(m_desk->window.isVisible());
        m_desk->trigger("quit");
        answer(QMessageBox::Discard);
        m_desk.emplace();
        QCOMPARE(m_desk->models.lecture.rowCount(), 0);
    }

    void removingAStopShowsTheOneThatIsThenSelected()
    {
        const Maze second = prepareThreeStops();
        m_desk->window.findChild<QToolButton *>("remove")->click();
        QTRY_VERIFY(model().maze() == second);
    }

    void presentingAPlainMazeInvitesNoWalkAndNoEdit()
    {
        m_desk->press(Qt::Key_F11);
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(!model().isOn(MazeModel::Mode::Editing));
        QCOMPARE(m_desk->models.scene.display().headline(), QString());
    }
};

MAZERACE_TEST(LecturingTest, QApplication)
#include "LecturingTest.moc"
