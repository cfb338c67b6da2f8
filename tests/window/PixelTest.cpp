#include "DeskFixture.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

/// What the panes put on the screen.
class PixelTest : public DeskFixture
{
    Q_OBJECT

    const Theme m_theme = Theme::light();
    const Maze m_maze = generate({{9, 7}, &allGenerators()[0], 4, 40});

    QImage pane(int index = 0) { return m_desk->onScreen(*m_desk->view(index).viewport()); }
    /// The colour so many cells right of and below the middle of a cell.
    QColor colourAt(const QImage &image, QPoint cell, QPointF offset = {})
    {
        const Projection projection = m_desk->models.scene.camera().projection();
        return image.pixelColor(
            (projection.centreOf(cell) + offset * projection.cell - QPointF(0.5, 0.5)).toPoint());
    }
    /// The cells whose floor is tinted, looked at in a corner that no route or marker covers.
    QSet<QPoint> tintedCells(const QImage &image)
    {
        QSet<QPoint> cells;
        for (Cell cell = 0; cell < m_maze.grid().cellCount(); ++cell) {
            const QPoint point = m_maze.grid().pointOf(cell);
            if (colourAt(image, point, {0.42, 0.42}).hsvSaturation() > 35)
                cells.insert(point);
        }
        return cells;
    }
    QSet<QPoint> firstVisited(const QString &solver, int count)
    {
        const QList<QPoint> visited = oracleSearch(m_maze, solver).visited.first(count);
        return {visited.begin(), visited.end()};
    }

private slots:
    void everyWallShowsAndNoOther()
    {
        pane();
        model().open({m_maze});
        const QImage image = pane();
        for (Cell cell = 0; cell < m_maze.grid().cellCount(); ++cell) {
            for (const Direction side : allDirections) {
                const QColor seen =
                    colourAt(image, m_maze.grid().pointOf(cell), QPointF(stepOf(side)) / 2);
                VERIFY_FOR(
                    cell,
                    seen == (m_maze.exits(cell).contains(side) ? m_theme.floor : m_theme.wall));
            }
        }
    }

    void thePlayerIsDrawnWhereTheKeysLed()
    {
        model().open({Maze::empty(Grid(9, 7))});
        const QPointF chin(0, 0.25);
        QCOMPARE(colourAt(pane(), {0, 0}, chin), m_theme.player);
        m_desk->walk("EE");
        QTRY_COMPARE(colourAt(pane(), {2, 0}, {0.25, 0.2}), m_theme.player);
        QCOMPARE(colourAt(pane(), {1, 0}), m_theme.player);
        QCOMPARE(colourAt(pane(), {1, 0}, chin), m_theme.floor);
    }

    void eachLaneShowsItsVisitsAfterAStepAndAStepBack()
    {
        model().open({m_maze});
        m_desk->trigger("stepView");
        m_desk->press(Qt::Key_R, Qt::ControlModifier);
        m_desk->press(Qt::Key_Home);
        int steps = 0;
        for (const int change : {12, 1, -1, -5}) {
            for (int press = 0; press < std::abs(change); ++press)
                m_desk->press(change > 0 ? Qt::Key_Period : Qt::Key_Comma);
            steps += change;
            QCOMPARE(tintedCells(pane(0)), firstVisited("bfs", steps));
            QCOMPARE(tintedCells(pane(1)), firstVisited("dfs", steps));
        }
        m_desk->press(Qt::Key_Escape);
        QCOMPARE(tintedCells(pane()), QSet<QPoint>());
    }

    void theRouteCrossesItsPassagesAndNoOthers()
    {
        model().open({m_maze});
        m_desk->press(Qt::Key_1, Qt::ControlModifier);
        m_desk->press(Qt::Key_End);
        const QImage image = pane();
        QSet<QPoint> crossed; // in half cells
        QPoint at;
        for (const char letter : oracleSearch(m_maze, "bfs").route) {
            crossed.insert(2 * at + stepOf(*directionFromLetter(letter)));
            at += stepOf(*directionFromLetter(letter));
        }
        for (Cell cell = 0; cell < m_maze.grid().cellCount(); ++cell) {
            const QPoint point = m_maze.grid().pointOf(cell);
            for (const Direction side : m_maze.exits(cell))
                VERIFY_FOR(cell,
                           (colourAt(image, point, QPointF(stepOf(side)) / 2) == m_theme.route)
                               == crossed.contains(2 * point + stepOf(side)));
        }
    }

    void anEditAndAThemeShowAtOnce()
    {
        model().open({Maze::empty(Grid(9, 7))});
        QCOMPARE(colourAt(pane(), {1, 0}, {0.5, 0}), m_theme.floor);
        model().document().edit(
            [](MazeEdit &edit) { return edit.setWall(1, Direction::East, true); });
        QCOMPARE(colourAt(pane(), {1, 0}, {0.5, 0}), m_theme.wall);
        m_desk->trigger("darkTheme");
        QCOMPARE(colourAt(pane(), {1, 0}, {0.5, 0}), Theme::dark().wall);
    }
};

MAZERACE_TEST(PixelTest, QApplication)
#include "PixelTest.moc"
