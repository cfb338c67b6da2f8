#include "DeskFixture.h"
#include "generate/MazeCode.h"
#include "support/TestMain.h"

class EditingTest : public DeskFixture
{
    Q_OBJECT

private slots:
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
        QVERIFY(m_desk->window.isWindowModified());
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

    void fogCannotBeSwitchedOnWhileEditing()
    {
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        m_desk->press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!model().game().isFoggy());
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        m_desk->press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(model().game().isFoggy());
    }
};

MAZERACE_TEST(EditingTest, QApplication)
#include "EditingTest.moc"
