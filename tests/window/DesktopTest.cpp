#include "DeskFixture.h"
#include "support/TestMain.h"
#include "window/docks/CounterDock.h"

class DesktopTest : public DeskFixture
{
    Q_OBJECT

    /// A key as X11 reports it: where it is, and what the layout makes of it.
    void type(quint32 scanCode, QChar character, Qt::KeyboardModifiers modifiers = {})
    {
        for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(kind, character.toUpper().unicode(), modifiers, scanCode, 0, 0,
                            character);
            QApplication::sendEvent(&m_desk->view(), &event);
        }
    }

private slots:
    void theSameFourPlacesWalkOnEveryLayout_data()
    {
        QTest::addColumn<QString>("letters"); // at D, S, A, W and Q
        QTest::newRow("US") << "dsawq";
        QTest::newRow("AZERTY") << "dsqza";
        QTest::newRow("Russian") << "выфцй";
        QTest::newRow("Greek") << "δσας;";
    }
    void theSameFourPlacesWalkOnEveryLayout()
    {
        QFETCH(const QString, letters);
        model().open({Maze::empty(Grid(4, 4))});
        m_desk->walk("E");
        for (int index = 0; const quint32 scanCode : {40, 39, 38, 25, 24})
            type(scanCode, letters[index++]);
        QCOMPARE(model().game().player().trail()->letters(), "EESWN");
    }

    void shortcutsWorkWhereTheLayoutHidesTheirKeys()
    {
        type(43, u'р');
        QCOMPARE(model().game().hints(), 1);
        type(11, u'é', Qt::ControlModifier);
        m_desk->press(Qt::Key_Home);
        type(60, u'ю');
        QVERIFY(copiedResults()[1].startsWith("DFS\tPaused\t1\t"));
        m_desk->trigger("editMaze");
        type(12, u'"');
        QVERIFY(m_desk->window.findChild<QAction *>("terrainTool")->isChecked());
    }

    void keysThatComeBeforeADialogHasTheFocusOpenNoMore()
    {
        QApplication::clipboard()->clear();
        for (const QString name : {"paste", "newMaze", "paste", "emptyGrid"}) {
            auto *action = m_desk->window.findChild<QAction *>(name);
            QShortcutEvent event(action->shortcut(), 0);
            QApplication::sendEvent(action, &event);
        }
        m_desk->trigger("paste");
        QCOMPARE(m_desk->window.findChildren<QDialog *>().size(), 1);
    }

    void aFloatingDockGivesTheKeysBackAndResetPutsItAway()
    {
        model().open({Maze::empty(Grid(4, 4))});
        auto *dock = m_desk->window.findChild<CounterDock *>();
        dock->setFloating(true);
        dock->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dock));
        QTest::keyClick(dock->windowHandle(), Qt::Key_Right);
        QCOMPARE(model().game().player().position(), QPoint(1, 0));
        QTRY_VERIFY(m_desk->view().hasFocus());

        m_desk->press(Qt::Key_L, Qt::ControlModifier);
        m_desk->trigger("resetLayout");
        QVERIFY(!dock->isFloating() && dock->isVisible());
        QVERIFY(!m_desk->window.findChild<QDockWidget *>("resultsDock")->isVisible());
    }

    void theSystemThemeFollowsGnome()
    {
        const QString program =
            writeFile(m_home->filePath("gsettings"),
                      "#!/bin/sh\n[ \"$1\" = get ] && echo \"'prefer-dark'\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        const auto lightness = [this] {
            return m_desk->view().grab().toImage().pixelColor(1, 1).lightness();
        };
        QVERIFY(lightness() > 200);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QFile::encodeName(m_home->filePath("")));
        qputenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        m_desk.emplace();
        qunsetenv("XDG_CURRENT_DESKTOP");
        qputenv("PATH", path);
        QTRY_VERIFY(lightness() < 60);
    }
};

MAZERACE_TEST(DesktopTest, QApplication)
#include "DesktopTest.moc"
