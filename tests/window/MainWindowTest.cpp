#include "Desk.h"
#include "export/MazeFiles.h"
#include "generate/MazeCode.h"
#include "support/Oracle.h"
#include "view/ChartView.h"
#include "window/ExperimentWindow.h"
#include "window/FinishPanel.h"
#include "window/ImportDialog.h"

#include <QtWidgets>

class MainWindowTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;
    std::optional<Desk> m_desk;

    MazeModel &model() { return m_desk->model; }
    QStringList copiedResults()
    {
        m_desk->press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        return QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
    }
    void paste(const QString &text)
    {
        QApplication::clipboard()->setText(text);
        m_desk->press(Qt::Key_V, Qt::ControlModifier);
    }
    void answer(QMessageBox::StandardButton button)
    {
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        m_desk->open<QMessageBox>()->button(button)->click();
        m_desk->activate();
    }
    void chooseFile(const QString &path)
    {
        QTRY_VERIFY(m_desk->open<QFileDialog>());
        auto *name = m_desk->open<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        m_desk->activate();
    }
    void editAWall()
    {
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        m_desk->press(Qt::Key_Right, Qt::ShiftModifier);
    }

private slots:
    void initTestCase() { Desk::prepareApplication(); }
    void init()
    {
        m_home.emplace();
        m_desk.emplace();
    }
    void cleanup() { m_desk.reset(); }

    void keysWalkAMazeToItsGoal()
    {
        const std::string route = oracleSearch(model().maze(), "bfs").route;
        m_desk->walk("NW" + route.substr(0, 20));
        for (const char letter : route.substr(20))
            m_desk->press(Qt::Key(MovementKeys().keys[indexOf(*directionFromLetter(letter))]));
        QVERIFY(m_desk->open<FinishPanel>());
        QCOMPARE(copiedResults().last(),
                 QString("You\tFinished\t%1\t0\t%2\t%2").arg(route.size() + 1).arg(route.size()));
    }

    void aThousandPressesWithNoDelayAreAThousandMoves()
    {
        model().open({Maze::empty(Grid(1200, 2))});
        for (int press = 0; press < 500; ++press)
            m_desk->press(Qt::Key_Right);
        // So X11 reports presses that follow each other within a millisecond.
        for (int press = 0; press < 500; ++press) {
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
                QApplication::postEvent(&m_desk->view(),
                                        new QKeyEvent(type, Qt::Key_D, {}, "d",
                                                      press < 499 || type == QEvent::KeyPress));
        }
        QApplication::processEvents();
        QCOMPARE(model().game().player().moves(), 1000);
        QTRY_VERIFY(m_desk->view().rect().contains(m_desk->view().positionOf({1000, 0})));
    }

    void keysRunARaceToItsEnd()
    {
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(m_desk->view(1).isVisible());
        m_desk->press(Qt::Key_Home);
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma})
            m_desk->press(key);
        QVERIFY(copiedResults()[2].startsWith("DFS\tPaused\t2\t"));
        for (int doubling = 0; doubling < 8; ++doubling)
            m_desk->press(Qt::Key_BracketRight);
        m_desk->press(Qt::Key_Space);
        QTRY_VERIFY(model().playback().isAtEnd());
        for (const QString solver : {"bfs", "dfs"}) {
            const OracleSearch expected = oracleSearch(model().maze(), solver);
            QCOMPARE(copiedResults()
                         .filter(QRegularExpression(QString("^%1\tFinished\t%2\t\\d+\t%3\t%3$")
                                                        .arg(solver.toUpper())
                                                        .arg(expected.visited.size())
                                                        .arg(expected.route.size())))
                         .size(),
                     1);
        }
        QVERIFY(m_desk->window.findChild<QLabel *>("headline")->text().contains("wins"));
        m_desk->press(Qt::Key_Escape);
        QVERIFY(!m_desk->view(1).isVisible() && model().maze() == generate({}));
    }

    void keysStillWalkAfterEveryAction()
    {
        const QStringList leaving{"quit",       "aboutQt", "editMaze",
                                  "experiment", "restart", "takeBack"};
        for (QAction *action : m_desk->window.findChildren<QAction *>()) {
            if (leaving.contains(action->objectName()) || action->isSeparator() || action->menu()
                || action->text().size() == 4)
                continue;
            action->trigger();
            while (auto *dialog = m_desk->open<QDialog>())
                dialog->reject();
            m_desk->activate();
            const qint64 before = model().game().player().moves();
            m_desk->walk("NESW");
            QTRY_VERIFY2(model().game().player().moves() > before, qPrintable(action->text()));
            model().generate({});
        }
    }

    void theDialogMakesTheMazeAndRefusesABadOne()
    {
        m_desk->press(Qt::Key_N, Qt::ControlModifier);
        auto *dialog = m_desk->open<QDialog>();
        auto *width = dialog->findChild<QSpinBox *>("mazeWidth");
        QTest::keyClicks(width, "0");
        QVERIFY(dialog->findChild<QLabel *>("problem")->text().contains("1 to 32,000"));
        QTest::keyClick(width, Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        width->setValue(1);
        QTest::keyClicks(dialog->findChild<QLineEdit *>("seed"), "77\r");
        QVERIFY(model().maze() == generate({{1, 25}, &allGenerators()[0], 77})
                && model().isBuilding());
    }

    void aPastedCodeOpensAndAMistypedOneChangesNothing()
    {
        const Recipe recipe{{9, 9}, &generatorById("eller"), 5, 10, 10};
        paste(codeOf(recipe));
        QVERIFY(model().maze() == generate(recipe));
        paste(codeOf(recipe).replace("9x9", "9x8"));
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("mistyped"));
        QVERIFY(model().maze() == generate(recipe));
    }

    void aDroppedFileShowsWhatWasAssumedAndCanBeOverruled()
    {
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(writeFile(m_home->filePath("m.txt"), "1,1,0\n0,1,1\n0,0,1\n"))});
        // Qt 6.4 has no constructor that later versions have not deprecated.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop(QPointF(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_desk->window.windowHandle(), &enter);
        QApplication::sendEvent(m_desk->window.windowHandle(), &drop);
        QTRY_VERIFY(m_desk->open<ImportDialog>());
        auto *dialog = m_desk->open<ImportDialog>();
        QTest::keyClicks(dialog->findChild<QComboBox *>("wall"), "0");
        QTRY_VERIFY(
            dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Open)->isEnabled());
        auto *goals = dialog->findChild<QLineEdit *>("goals");
        goals->clear();
        QTest::keyClicks(goals, "2,1 2,2");
        QVERIFY(model().maze() == generate({}));
        dialog->accept();
        QCOMPARE(model().maze().goals(), QList({5, 8}));
        QCOMPARE(*oracleBest(model().maze()), 3);
        QCOMPARE(m_desk->window.windowTitle(), "m.txt[*] - Mazerace");
        QCOMPARE(model().document().code(), "");
    }

    void aStrokeIsOneStepAndTheSearchFollowsIt()
    {
        model().open({Maze::empty(Grid(6, 6))});
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        m_desk->press(Qt::Key_End);
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        QApplication::processEvents();
        const auto wallRightOf = [&](int y) {
            return (m_desk->view().positionOf({2, y}) + m_desk->view().positionOf({3, y})) / 2;
        };
        m_desk->drag(wallRightOf(0), wallRightOf(5));
        QVERIFY(copiedResults()[1].startsWith("BFS\tNo route\t18\t"));
        m_desk->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(copiedResults()[1].startsWith("BFS\tFinished\t36\t"));
        QVERIFY(!m_desk->window.isWindowModified());
    }

    void theGoalIsDraggedAndTheCodeFollows()
    {
        m_desk->drag(m_desk->view().positionOf({34, 24}), m_desk->view().positionOf({10, 5}));
        QCOMPARE(recipeFromCode(model().document().code()).goals, QList{QPoint(10, 5)});
    }

    void aWallThatIsDrawnFromAPostHasNoStub()
    {
        model().open({Maze::empty(Grid(4, 4))});
        m_desk->trigger("editMaze");
        QApplication::processEvents();
        const auto post = [&](QPoint cell) {
            return (m_desk->view().positionOf(cell)
                    + m_desk->view().positionOf(cell - QPoint(1, 1)))
                   / 2;
        };
        m_desk->drag(post({2, 1}) + QPoint(4, 1), post({2, 3}));
        Maze expected = Maze::empty(Grid(4, 4));
        expected.setPassage(5, Direction::East, false);
        expected.setPassage(9, Direction::East, false);
        QVERIFY(model().maze() == expected);
    }

    void aClickInTheInspectorLeavesTheKeysWithTheMaze()
    {
        m_desk->press(Qt::Key_I, Qt::ControlModifier);
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        m_desk->press(Qt::Key_Home);
        QApplication::processEvents();
        const auto *table = m_desk->window.findChild<QTableView *>("table");
        QTest::mouseClick(m_desk->window.windowHandle(), Qt::LeftButton, {},
                          table->viewport()->mapTo(&m_desk->window, QPoint(8, 8)));
        QVERIFY(table->selectionModel()->hasSelection());
        m_desk->press(Qt::Key_Period);
        QCOMPARE(model().playback().step(), 1);
    }

    void aNameWithADotGetsItsSuffix()
    {
        m_desk->trigger("saveAs");
        chooseFile(m_home->filePath("week1.2"));
        QVERIFY(readMazeFile(m_home->filePath("week1.2.maze")).maze == model().maze());
    }

    void theFinishPanelIsWideEnoughForItsFigures()
    {
        model().open({Maze::empty(Grid(200, 1))});
        m_desk->walk(std::string(199, 'E'));
        const auto *scroller =
            m_desk->window.findChild<FinishPanel *>()->findChild<QScrollArea *>();
        QTRY_VERIFY(scroller->isVisible());
        QApplication::processEvents();
        QTRY_VERIFY(scroller->widget()->minimumSizeHint().width() <= scroller->viewport()->width());
    }

    void aDragEndsWithItsMaze()
    {
        QTest::mousePress(m_desk->view().viewport(), Qt::LeftButton, {},
                          m_desk->view().positionOf({34, 24}));
        model().open({Maze::empty(Grid(3, 3))});
        QTest::mouseMove(m_desk->view().viewport(), m_desk->view().positionOf({1, 1}));
        QTest::mouseRelease(m_desk->view().viewport(), Qt::LeftButton, {},
                            m_desk->view().positionOf({1, 1}));
        QVERIFY(model().maze() == Maze::empty(Grid(3, 3)) && !model().game().hasBegun());
    }

    void undoAmidAStrokeTakesTheStrokeBackToo()
    {
        const Maze before = Maze::empty(Grid(3, 1));
        model().open({before});
        MazeDocument &document = model().document();
        document.edit([](MazeEdit &edit) { return edit.setWall(0, Direction::East, true); });
        document.endStroke("wall");
        document.edit([](MazeEdit &edit) {
            return edit.setWall(1, Direction::East, true) && edit.moveGoal(2, 1);
        });
        document.undoStack().undo();
        QVERIFY(!document.edit([](MazeEdit &edit) { return edit.moveGoal(1, 0); }));
        QVERIFY(model().maze() == before);
    }

    void aFileThatWasChangedElsewhereIsNotOverwrittenUnasked()
    {
        const QString path = m_home->filePath("shared.maze");
        m_desk->trigger("saveAs");
        chooseFile(path);
        m_desk->trigger("save");
        QVERIFY(!m_desk->open<QMessageBox>());
        writeMazeFile(path, generate({{5, 5}}), {});
        m_desk->trigger("save");
        answer(QMessageBox::Cancel);
        QVERIFY(readMazeFile(path).maze == generate({{5, 5}}));
        m_desk->trigger("save");
        answer(QMessageBox::Yes);
        QVERIFY(readMazeFile(path).maze == model().maze());
    }

    void aSolutionInThePreviewCountsAsHelp()
    {
        m_desk->trigger("exportPicture");
        QVERIFY(!model().game().wasHelped());
        m_desk->open<QDialog>()->findChild<QComboBox *>("content")->setCurrentIndex(1);
        QVERIFY(model().game().wasHelped());
    }

    void theViewIsMovedByKeys()
    {
        for (int times = 0; times < 4; ++times)
            m_desk->trigger("zoomIn");
        const QPoint before = m_desk->view().positionOf({5, 5});
        m_desk->press(Qt::Key_Right, Qt::ControlModifier);
        m_desk->press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(m_desk->view().positionOf({5, 5}), before - QPoint(120, 120));
    }

    void anExperimentKeepsEndsThatWerePutByHand()
    {
        Recipe recipe;
        recipe.goals = {{10, 5}};
        model().generate(recipe);
        m_desk->trigger("experiment");
        model().generate({});
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("trials")->setValue(1);
        experiment->findChild<QPushButton *>("run")->click();
        QTRY_VERIFY(experiment->findChild<QPushButton *>("lopsided")->isEnabled());
        experiment->findChild<QPushButton *>("lopsided")->click();
        QVERIFY(model().maze() == generate(recipe));
    }

    void nothingDiscardsEditsWithoutAsking()
    {
        editAWall();
        const Maze edited = model().maze();
        for (const QString action : {"anotherMaze", "dailyMaze", "nextLesson", "quit"}) {
            m_desk->trigger(action);
            answer(QMessageBox::Cancel);
            QVERIFY(model().maze() == edited && m_desk->window.isVisible()
                    && m_desk->window.isWindowModified());
        }
        m_desk->trigger("quit");
        answer(QMessageBox::Save);
        QTRY_VERIFY(m_desk->open<QFileDialog>());
        auto *name = m_desk->open<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(m_home->filePath("kept"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(!m_desk->window.isVisible());
        QVERIFY(readMazeFile(m_home->filePath("kept.maze")).maze == edited);
    }

    void aSaveThatLosesSomethingSaysSoAndLeavesTheEditsUnsaved()
    {
        editAWall();
        m_desk->trigger("saveAs");
        chooseFile(m_home->filePath("lossy.map"));
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("cannot hold the ends"));
        QVERIFY(m_desk->window.isWindowModified());
    }

    void theWheelZoomsAboutThePointerInBothPanes()
    {
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        QApplication::processEvents();
        const QPoint anchor = m_desk->view().positionOf({20, 15});
        for (int notch = 0; notch < 25; ++notch) {
            QWheelEvent wheel(anchor, {}, {}, {0, notch % 5 < 3 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_desk->view(1).viewport(), &wheel);
        }
        const Projection zoomed = m_desk->bench.scene.camera().projection();
        QVERIFY(zoomed.cell > 40);
        QCOMPARE(cellOfPlace(zoomed.placeAt(anchor)), QPoint(20, 15));
    }

    void reboundKeysWalkAndAreRemembered()
    {
        m_desk->trigger("movementKeys");
        m_desk->open<QDialog>()->findChild<QKeySequenceEdit *>("right")->setKeySequence(
            QKeySequence("В"));
        m_desk->open<QDialog>()->accept();
        m_desk.emplace().model.open({Maze::empty(Grid(9, 1))});
        for (const Qt::Key key : {Qt::Key(u'В'), Qt::Key_D, Qt::Key_Right})
            QTest::sendKeyEvent(QTest::Click, m_desk->window.windowHandle(), key, "x", {});
        QCOMPARE(model().game().player().moves(), 2);
    }

    void aPointOfAnExperimentOpensItsRace()
    {
        m_desk->trigger("experiment");
        auto *experiment = m_desk->open<ExperimentWindow>();
        experiment->findChild<QSpinBox *>("trials")->setValue(1);
        experiment->findChild<QLineEdit *>("seed")->setText("42");
        QTest::keyClick(experiment->findChild<QComboBox *>("kind"), Qt::Key_Down);
        experiment->findChild<QPushButton *>("run")->click();
        QTRY_VERIFY(experiment->findChild<QPushButton *>("lopsided")->isEnabled());
        const Maze maze = generate(Recipe().withSeed(42));
        auto *chart = experiment->findChild<ChartView *>();
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          chart->painter()
                              .positionOf(double(oracleSearch(maze, "bfs").visited.size()),
                                          double(oracleSearch(maze, "dfs").visited.size()))
                              .toPoint());
        QVERIFY(model().maze() == maze);
        QCOMPARE(model().solvers(), solversByIds("bfs,dfs"));
    }

    void everyControlHasAnAccessibleName()
    {
        for (const QString action :
             {"race", "editMaze", "experiment", "newMaze", "emptyGrid", "challenge", "movementKeys",
              "exportPicture", "makeBook", "keys"})
            m_desk->trigger(action);
        for (QWidget *widget : QApplication::allWidgets()) {
            const bool isPartOfAnother =
                widget->focusProxy() || qobject_cast<QAbstractSpinBox *>(widget->parent())
                || qobject_cast<QKeySequenceEdit *>(widget->parent())
                || qobject_cast<QTabBar *>(widget) || qobject_cast<QTabWidget *>(widget);
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0
                && !isPartOfAnother)
                QVERIFY2(
                    !QAccessible::queryAccessibleInterface(widget)
                         ->text(QAccessible::Name)
                         .isEmpty(),
                    qPrintable(widget->objectName() + ' ' + widget->metaObject()->className()));
        }
        QVERIFY(m_desk->view().accessibleDescription().startsWith("You are at 0,0. Exits: "));
    }

    void closingDuringALongJobIsClean()
    {
        model().generate({{6000, 6000}});
        QVERIFY(m_desk->window.close());
    }
};

QTEST_MAIN(MainWindowTest)
#include "MainWindowTest.moc"
