#include "DeskFixture.h"
#include "play/Doors.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/dialogs/NewMazeDialog.h"

class ShapesTest : public DeskFixture
{
    Q_OBJECT

    /// One or two arrows that take a door, or none.
    static std::string arrowsFor(const Maze &maze, Cell cell, Direction door)
    {
        for (const Direction arrow : allDirections) {
            if (doorsFor(maze, cell, arrow) == door)
                return {letterOf(arrow)};
        }
        for (const Direction arrow : allDirections) {
            for (const Direction across : {turned(arrow, 1), turned(arrow, 3)}) {
                const DirectionSet doors = doorsFor(maze, cell, arrow);
                if (doors.contains(door) && doorToward(maze, cell, doors, across) == door)
                    return {letterOf(arrow), letterOf(across)};
            }
        }
        return {};
    }
    std::vector<Direction> solution()
    {
        std::vector<Direction> moves;
        const int sides = model().maze().grid().sideCount();
        for (const char letter :
             oracleSearch(model().maze(), "bfs", NeighbourOrder(sides).letters()).route)
            moves.push_back(*directionFromLetter(letter, sides));
        return moves;
    }

private slots:
    void everyDoorCanBeTakenWithFourArrows_data() { addRowForEachShape(); }
    void everyDoorCanBeTakenWithFourArrows()
    {
        QFETCH(const Shape, shape);
        Maze maze(shapedRecipe(shape, 10).grid());
        for (Cell cell = 0; cell < maze.grid().surfaceCount(); ++cell) {
            for (unsigned bits = 1; bits < 1U << mostSides; ++bits) {
                maze.setCell(cell,
                             DirectionSet::fromBits(bits, mostSides)
                                 & maze.grid().inward(maze.grid().pointOf(cell)),
                             1);
                for (const Direction door : maze.exits(cell))
                    VERIFY_FOR(cell, !arrowsFor(maze, cell, door).empty());
            }
        }
    }

    void keysWalkToTheGoalAcrossARestart_data() { addRowForEachShape(); }
    void keysWalkToTheGoalAcrossARestart()
    {
        QFETCH(const Shape, shape);
        model().generate(shapedRecipe(shape, 9, 3));
        m_desk->trigger("fog");
        const std::vector<Direction> moves = solution();
        for (std::size_t move = 0; move < moves.size(); ++move) {
            if (move == moves.size() / 2) {
                m_desk->window.close();
                m_desk.emplace(Launch());
                QTRY_COMPARE(model().game().player().moves(), qint64(move));
                m_desk->press(Qt::Key_H);
                QCOMPARE(model().game().hint()->moves().front(), moves[move]);
            }
            m_desk->walk(arrowsFor(model().maze(), model().game().player().cell(), moves[move]));
            QCOMPARE(model().game().fog() == nullptr
                         || model().game().fog()->marks()[model().game().player().cell()]
                                == Mark::Seen,
                     true);
        }
        QVERIFY(model().finishReport());
        QCOMPARE(model().finishReport()->moves, qint64(moves.size()));
    }

    void theMouseWalksAndEdits_data() { addRowForEachShape(); }
    void theMouseWalksAndEdits()
    {
        QFETCH(const Shape, shape);
        model().generate(shapedRecipe(shape, 6, 2));
        const Maze before = model().maze();
        const Geometry geometry(before.grid());
        const auto click = [&](QPointF place) {
            QApplication::processEvents();
            QTest::mouseClick(
                m_desk->view().viewport(), Qt::LeftButton, {},
                m_desk->models.scene.camera().projection().positionOf(place).toPoint());
        };
        const Cell next = before.grid().neighbour(before.start(), solution().front());
        click(geometry.centreOf(next));
        QCOMPARE(before.grid().surfaceOf(model().game().player().cell()), next);

        m_desk->trigger("editMaze");
        for (Cell cell = 0; cell < before.grid().surfaceCount(); cell += 3) {
            for (const Direction side : before.grid().inward(before.grid().pointOf(cell))) {
                const bool wasOpen = model().maze().exits(cell).contains(side);
                click(geometry.doorOf(cell, side) - geometry.bearingOf(cell, side) * 0.1);
                VERIFY_FOR(cell, model().maze().exits(cell).contains(side) != wasOpen
                                     && isSound(model().maze()));
            }
        }
        model().document().undoStack().setIndex(0);
        QVERIFY(model().maze() == before);
    }

    void aPaintedOutlineIsFilledAndUndone_data() { addRowForEachShape(); }
    void aPaintedOutlineIsFilledAndUndone()
    {
        QFETCH(const Shape, shape);
        model().generate(shapedRecipe(shape, 8));
        m_desk->trigger("removeWalls");
        for (const Cell cell : {9, 10, 11, 12, 29, 30})
            model().document().edit([cell](MazeEdit &edit) { return edit.setSolid(cell, true); });
        model().document().endStroke("paint");
        const Maze painted = model().maze();
        m_desk->trigger("fillSolid");
        QVERIFY(isSpanningTree(model().maze()) && !model().maze().isSolid(30)
                && model().maze().freeCells() < 20);
        m_desk->trigger("undo");
        QVERIFY(model().maze() == painted);
    }

    void newMazeOffersWhatWorksAndItCanBeRaced_data() { addRowForEachShape(); }
    void newMazeOffersWhatWorksAndItCanBeRaced()
    {
        QFETCH(const Shape, shape);
        m_desk->trigger("newMaze");
        auto *dialog = m_desk->open<NewMazeDialog>();
        auto *generators = dialog->findChild<QComboBox *>("generator");
        generators->setCurrentText("Eller");
        for (QToolButton *button : dialog->findChildren<QToolButton *>()) {
            if (button->text() == infoOf(shape).name())
                button->click();
        }
        QCOMPARE(generators->currentText(),
                 Grid({2, 2}, shape).isManhattan() ? "Eller" : "Kruskal");
        QTest::keyClick(dialog->findChild<QComboBox *>("outline"), Qt::Key_Down);
        QVERIFY(dialog->findChild<QLabel *>("problem")->text().contains("needs 1 to"));
        QTest::keyClick(dialog->findChild<QComboBox *>("outline"), Qt::Key_Down);
        QCOMPARE(generators->currentText(), "Kruskal");
        dialog->accept();
        m_desk->activate();
        m_desk->trigger("race");
        m_desk->press(Qt::Key_End);
        QVERIFY(model().maze().grid().shape() == shape
                && model().document().code().contains("OHEART"));
        QCOMPARE(copiedResults()[1].section('\t', 4, 4).toLongLong(), oracleBest(model().maze()));
    }
};

MAZERACE_TEST(ShapesTest, QApplication)
#include "ShapesTest.moc"
