#include "DeskFixture.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/docks/CounterDock.h"
#include "window/widgets/Pane.h"

class LanesTest : public DeskFixture
{
    Q_OBJECT

    QStringList dockTitles()
    {
        QStringList titles;
        for (const CounterDock *dock : m_desk->window.findChildren<CounterDock *>()) {
            if (dock->isVisible())
                titles.append(dock->windowTitle());
        }
        return titles;
    }
    QList<Pane *> panes()
    {
        QApplication::processEvents();
        QList<Pane *> shown = m_desk->window.findChildren<Pane *>();
        shown.removeIf([](const Pane *pane) { return !pane->isVisible(); });
        return shown;
    }
    void addLane() { m_desk->press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier); }

private slots:
    void lanesAreAddedUpToFourAndClosed()
    {
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        m_desk->press(Qt::Key_End);
        for (int press = 0; press < 3; ++press)
            addLane();
        QCOMPARE(dockTitles(), QStringList({"BFS", "DFS", "A*", "Dijkstra"}));
        const QList<Pane *> four = panes();
        QCOMPARE(four.size(), 4);
        for (int lane = 0; const QString solver : {"bfs", "dfs", "astar", "dijkstra"}) {
            const QSize difference = four[lane]->view().size() - four[0]->view().size();
            QVERIFY(std::abs(difference.width()) <= 1 && std::abs(difference.height()) <= 1);
            QCOMPARE(copiedResults()[++lane].section('\t', 2, 2).toInt(),
                     oracleSearch(model().maze(), solver).visited.size());
        }
        QTest::mouseClick(four[1]->findChild<QToolButton *>("close"), Qt::LeftButton);
        QCOMPARE(dockTitles(), QStringList({"BFS", "A*", "Dijkstra"}));
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(std::pair(dockTitles(), panes().size()),
                 std::pair(QStringList({"BFS", "DFS"}), qsizetype(2)));
        m_desk->press(Qt::Key_R);
        QCOMPARE(dockTitles(), QStringList({"BFS", "A*", "Dijkstra"}));
    }

    void aSolverRacesItselfInAnotherOrder()
    {
        model().search(solversFromText("dfs,dfs"));
        m_desk->press(Qt::Key_End);
        QTest::mouseClick(panes()[1]->findChild<QToolButton *>("settings"), Qt::LeftButton);
        auto *dialog = m_desk->open<QDialog>();
        for (auto *order = dialog->findChild<QComboBox *>("order"); order->currentText() != "WNES";)
            QTest::keyClick(order, Qt::Key_Down);
        dialog->accept();
        QCOMPARE(dockTitles(), QStringList({"DFS", "DFS (WNES)"}));
        for (int lane = 0; const char *order : {"NESW", "WNES"})
            QCOMPARE(model().race().lane(lane++).result.counters.visited,
                     oracleSearch(model().maze(), "dfs", order).visited.size());
    }

    void presentingALoneSearchShowsOnePanel()
    {
        m_desk->press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(dockTitles(), QStringList({"BFS", "A*"}));
        m_desk->trigger("presentation");
        QCOMPARE(dockTitles(), QStringList({"A*"}));
        m_desk->trigger("addLane");
        m_desk->trigger("addLane");
        m_desk->trigger("presentation");
        QCOMPARE(dockTitles(), QStringList({"A*", "BFS", "DFS"}));
    }

    void aClosedDockStaysClosedAndSpareOnesAreNotRestored()
    {
        m_desk->window.findChild<CounterDock *>()->close();
        m_desk->trigger("presentation");
        m_desk->trigger("presentation");
        model().search(solversFromText("bfs,dfs,astar,greedy"));
        QCOMPARE(dockTitles(), QStringList({"DFS", "A*", "Greedy"}));
        m_desk->window.close();
        m_desk.emplace();
        QCOMPARE(dockTitles(), QStringList({"DFS"}));
    }

    void onlyAWinnersBarIsGold()
    {
        Maze maze = Maze::empty(Grid(1, 9));
        maze.setStart(4);
        model().open({maze});
        model().search(solversFromText("bfs,bfs,astar,bfs"));
        m_desk->press(Qt::Key_End);
        for (int lane = 0; const Pane *pane : panes()) {
            const QImage image = m_desk->onScreen(*pane);
            const auto *first = reinterpret_cast<const QRgb *>(image.constBits());
            const auto gold =
                std::count(first, first + image.sizeInBytes() / 4, Theme::light().gold.rgb());
            QCOMPARE(gold > 20, lane++ == 2);
        }
    }
};

MAZERACE_TEST(LanesTest, QApplication)
#include "LanesTest.moc"
