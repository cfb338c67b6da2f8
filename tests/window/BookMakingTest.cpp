#include "DeskFixture.h"
#include "books/BookFormat.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/print/BookForm.h"
#include "window/print/PageList.h"

#include <QAbstractItemModelTester>
#include <QActionGroup>

class BookMakingTest : public DeskFixture
{
    Q_OBJECT

    BookModel &book() { return m_desk->models.book; }
    template<typename Widget>
    Widget *field(const char *name)
    {
        return m_desk->window.findChild<BookForm *>()->findChild<Widget *>(name);
    }
    PageList &pages() { return *m_desk->window.findChild<PageList *>(); }
    void waitForPuzzles() { QTRY_VERIFY(!book().book().needsPuzzles && book().pages()); }
    void enter()
    {
        m_desk->press(Qt::Key_F8);
        waitForPuzzles();
    }

private slots:
    void thumbnailsAreTheRealPages()
    {
        const QAbstractItemModelTester tester(&book());
        enter();
        const auto inkOnSecondPage = [&] {
            const QImage shown =
                m_desk->onScreen(*pages().viewport()).copy(pages().visualRect(book().index(1)));
            const auto *first = reinterpret_cast<const QRgb *>(shown.constBits());
            return std::count(first, first + shown.sizeInBytes() / 4, qRgb(0, 0, 0));
        };
        QTRY_VERIFY(inkOnSecondPage() > 500);
        QCOMPARE(book().rowCount() % 2, 0);
    }

    void oneMazeIsReplacedAndAnOwnOneOutlivesNewSettings()
    {
        enter();
        const QList<Puzzle> before = book().book().puzzles;
        pages().setCurrentIndex(book().index(3));
        m_desk->window.findChild<QPushButton *>("replace")->click();
        QTRY_VERIFY(book().book().puzzles[2] != before[2]);
        QVERIFY(book().book().puzzles.mid(3) == before.mid(3)
                && book().book().puzzles.first(2) == before.first(2));
        m_desk->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(book().book().puzzles == before);

        m_desk->trigger("addOpenMaze");
        QTRY_COMPARE(book().book().puzzles.size(), 21);
        field<QToolButton>("circle")->click();
        waitForPuzzles();
        const QList<Puzzle> &mixed = book().book().puzzles;
        QCOMPARE(std::count_if(mixed.begin(), mixed.end(),
                               [&](const Puzzle &each) { return each.maze == model().maze(); }),
                 1);
        QVERIFY(std::any_of(mixed.begin(), mixed.end(), [](const Puzzle &each) {
            return each.maze.grid().shape() == Shape::Circle;
        }));
    }

    void mendingATitleTomorrowKeepsThePuzzles()
    {
        const QString path = m_home->filePath("mine.book");
        model().open({untidyShapedMaze(3)});
        enter();
        m_desk->trigger("addOpenMaze");
        QTRY_COMPARE(book().book().puzzles.size(), 21);
        field<QComboBox>("paper")->setEditText("170 x 240 mm");
        QTest::keyClick(field<QComboBox>("paper"), Qt::Key_Return);
        const Book before = book().book();
        QCOMPARE(before.style.paper.size(QPageSize::Millimeter), QSizeF(170, 240));
        m_desk->press(Qt::Key_S, Qt::ControlModifier);
        chooseFile(path);
        QTRY_COMPARE(m_desk->window.windowTitle().replace(
                         "[*]", m_desk->window.isWindowModified() ? "*" : ""),
                     "mine.book - Mazerace");

        m_desk.emplace(Launch{MazeSource{path, {}, {}}});
        QTRY_VERIFY(book().book() == before);
        QTest::keyClicks(field<QLineEdit>("title"), "!");
        // A window that goes without closing is one that has crashed.
        m_desk.emplace();
        QCOMPARE(book().book().style.title, before.style.title + '!');
        QVERIFY(book().book().puzzles == before.puzzles);
    }

    void aMazeTooFineForItsPageSaysSoInPlaceOfThePreview()
    {
        enter();
        field<QSpinBox>("hardest")->setValue(300);
        QTRY_VERIFY(m_desk->window.findChild<QLabel *>("problem")->text().contains("would fit"));
        QVERIFY(!pages().isVisible()
                && !m_desk->window.findChild<QPushButton *>("pdf")->isEnabled());
    }

    void anUnsolvableMazeIsNotAdded()
    {
        model().open({Maze(Grid(3, 3))});
        enter();
        m_desk->trigger("addOpenMaze");
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("cannot be solved"));
        QCOMPARE(book().book().puzzles.size(), 20);
    }

    void reopeningTheOpenBookAndSavingShowsWhatWasSaved()
    {
        const QString path = m_home->filePath("mine.book");
        enter();
        m_desk->press(Qt::Key_S, Qt::ControlModifier);
        chooseFile(path);
        QTRY_VERIFY(m_desk->window.windowTitle().startsWith("mine.book"));
        field<QSpinBox>("count")->setValue(3);
        m_desk->trigger("openBook");
        chooseFile(path);
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        m_desk->open<QMessageBox>()->button(QMessageBox::Save)->click();
        QTRY_VERIFY(book().undoStack().isClean());
        QCOMPARE(field<QSpinBox>("count")->value(), 3);
    }

    void aBookThatReplacesARestoredOneIsUnchanged()
    {
        book().undoStack().resetClean();
        book().open(BookModel::usualBook());
        QVERIFY(book().undoStack().isClean());
    }

    void aNumberThatIsStillBeingTypedIsSaved()
    {
        const QString path = m_home->filePath("mine.book");
        enter();
        field<QSpinBox>("count")->setFocus();
        field<QSpinBox>("count")->selectAll();
        QTest::keyClicks(field<QSpinBox>("count"), "5");
        m_desk->window.findChild<QAction *>("saveBook")->trigger();
        chooseFile(path);
        QTRY_VERIFY(m_desk->window.windowTitle().startsWith("mine.book"));
        field<QSpinBox>("count")->setFocus();
        field<QSpinBox>("count")->selectAll();
        QTest::keyClicks(field<QSpinBox>("count"), "7");
        m_desk->window.findChild<QAction *>("saveBook")->trigger();
        QTRY_COMPARE(readBook(contentsOf(path), {}).puzzles.size(), 7);
    }

    void aLookAtTheOtherKindsChangesNothing()
    {
        enter();
        field<QSpinBox>("count")->setValue(8);
        waitForPuzzles();
        const Book before = book().book();
        const QList<QAction *> kinds = field<QActionGroup>(nullptr)->actions();
        for (QAction *kind : kinds) {
            kind->trigger();
            QCOMPARE(qsizetype(book().book().kind), kinds.indexOf(kind));
        }
        QVERIFY(book().book() == before);
    }

    void tinyPaperIsNamedAsTheCause()
    {
        enter();
        book().edit(
            [](Book &each) { each.style.paper = QPageSize(QSizeF(2, 2), QPageSize::Inch); });
        QTRY_VERIFY(m_desk->window.findChild<QLabel *>("problem")->text().contains("larger paper"));
    }
};

MAZERACE_TEST(BookMakingTest, QApplication)
#include "BookMakingTest.moc"
