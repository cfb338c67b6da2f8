#include "DeskFixture.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/widgets/FinishPanel.h"

class MainWindowTest : public DeskFixture
{
    Q_OBJECT

private slots:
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

    void keysStillWalkAfterEveryAction()
    {
        const QStringList leaving{"quit",     "aboutQt",      "editMaze", "experiment", "restart",
                                  "takeBack", "presentation", "quiz",     "addStop",    "menus",
                                  "makeBook", "printSpace",   "pause"};
        for (QAction *action : m_desk->actions()) {
            if (leaving.contains(action->objectName()) || !action->isVisible()
                || action->isSeparator() || action->menu())
                continue;
            action->trigger();
            while (auto *dialog = m_desk->open<QDialog>())
                dialog->reject();
            m_desk->activate();
            const qint64 before = model().game().player().moves();
            m_desk->walk("NESW");
            QTRY_VERIFY2(model().game().player().moves() > before, qPrintable(action->text()));
            model().generate({});
            model().game().restart();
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
                && model().race().isBuilding());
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

    void everyControlHasAnAccessibleName()
    {
        for (const QString action : {"race", "editMaze", "experiment", "newMaze", "emptyGrid",
                                     "challenge", "movementKeys", "exportPicture", "keys"})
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

    void closingStopsALongJobAndKeepsTheMazeThatWasShown()
    {
        // Alone it would take hours, so the window can go only if the job is stopped.
        model().generate({{32000, 500}, &generatorById("aldous-broder")});
        QTRY_VERIFY(m_desk->window.findChild<QProgressBar *>()->isVisible());
        QVERIFY(m_desk->window.close());
        QVERIFY(m_desk.emplace(Launch()).model.maze() == generate({}));
    }
};

MAZERACE_TEST(MainWindowTest, QApplication)
#include "MainWindowTest.moc"
