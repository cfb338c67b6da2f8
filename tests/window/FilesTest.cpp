#include "DeskFixture.h"
#include "files/MazeFiles.h"
#include "generate/MazeCode.h"
#include "support/Oracle.h"
#include "support/TestMain.h"
#include "window/dialogs/ImportDialog.h"

class FilesTest : public DeskFixture
{
    Q_OBJECT

private slots:
    void aPastedCodeOpensAndAMistypedOneChangesNothing()
    {
        const Recipe recipe{{9, 9}, &generatorById("eller"), 5, 10, 10};
        paste(codeOf(recipe));
        QVERIFY(model().maze() == generate(recipe));
        paste(codeOf(recipe).replace("9x9", "9x8"));
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("mistyped"));
        QVERIFY(model().maze() == generate(recipe));
    }

    void aFileThatTheSystemHandsOverOpens()
    {
        const Maze maze = generate({{4, 3}});
        writeMazeFile(m_home->filePath("m.maze"), maze, {});
        QFileOpenEvent event(m_home->filePath("m.maze"));
        QApplication::sendEvent(qApp, &event);
        QTRY_VERIFY(model().maze() == maze);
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
        auto *readings = dialog->findChild<QListWidget *>("readings");
        QCOMPARE(readings->currentItem()->text(), "Walls: “0”");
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

    void aNameWithADotGetsItsSuffix()
    {
        m_desk->trigger("saveAs");
        chooseFile(m_home->filePath("week1.2"));
        QVERIFY(readMazeFile(m_home->filePath("week1.2.maze")).maze == model().maze());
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

    void reopeningTheOpenFileAndSavingShowsWhatWasSaved()
    {
        const QString path = m_home->filePath("mine.maze");
        m_desk->trigger("saveAs");
        chooseFile(path);
        editAWall();
        const Maze edited = model().maze();
        m_desk->trigger("open");
        chooseFile(path);
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        answer(QMessageBox::Save);
        QTRY_VERIFY(!m_desk->window.isWindowModified());
        QVERIFY(model().maze() == edited && readMazeFile(path).maze == edited);
    }

    void nothingDiscardsEditsWithoutAsking()
    {
        editAWall();
        const Maze edited = model().maze();
        for (const QString action : {"anotherMaze", "dailyMaze", "lesson1", "quit"}) {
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

    void aSaveThatLosesSomethingAsksFirstAndLeavesTheEditsUnsaved()
    {
        editAWall();
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            m_desk->trigger("saveAs");
            chooseFile(m_home->filePath("lossy.map"));
            QVERIFY(m_desk->open<QMessageBox>()->text().contains("cannot hold the ends"));
            QVERIFY(!QFile::exists(m_home->filePath("lossy.map")));
            answer(button);
        }
        QVERIFY(QFile::exists(m_home->filePath("lossy.map")) && m_desk->window.isWindowModified());
    }

    void anAmbiguousFileIsShownAsPicturesToChooseFrom()
    {
        paste("1,3,1,2\n1,5,1,9\n4,2,1,1\n");
        QTRY_VERIFY(m_desk->open<ImportDialog>());
        auto *dialog = m_desk->open<ImportDialog>();
        QCOMPARE(dialog->findChild<QLabel *>("doubt")->text(),
                 "Its numbers may be costs, or walls and marks.");
        auto *readings = dialog->findChild<QListWidget *>("readings");
        QVERIFY(readings->isVisible() && readings->count() > 1);
        const auto pictureOf = [&](int row) {
            return readings->item(row)->icon().pixmap(readings->iconSize()).toImage();
        };
        QVERIFY(pictureOf(0) != pictureOf(1));
        readings->setCurrentItem(readings->findItems("Costs", Qt::MatchExactly).constFirst());
        dialog->accept();
        QCOMPARE(oracleBest(model().maze(), Weigh::Cost), 7);
    }

    void anEmptyListOfFilesIsNothingToPaste()
    {
        auto *data = new QMimeData;
        data->setData("text/uri-list", "\r\n");
        QApplication::clipboard()->setMimeData(data);
        m_desk->trigger("paste");
        QVERIFY(m_desk->open<QMessageBox>()->text().contains("no maze"));
    }

    void theChosenTypeGivesTheSuffixAndItsFileIsAskedAbout()
    {
        const QString path = writeFile(m_home->filePath("notes.txt"), "mine");
        m_desk->trigger("saveAs");
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            // Without a signal, as in GTK's dialog.
            auto *dialog = m_desk->open<QFileDialog>();
            dialog->selectNameFilter(dialog->nameFilters().at(1));
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText(m_home->filePath("notes"));
            QTest::keyClick(name, Qt::Key_Return);
            QCOMPARE(contentsOf(path), "mine");
            m_desk->open<QMessageBox>()->button(button)->click();
        }
        QVERIFY(readMazeFile(path).maze == model().maze());
    }
};

MAZERACE_TEST(FilesTest, QApplication)
#include "FilesTest.moc"
