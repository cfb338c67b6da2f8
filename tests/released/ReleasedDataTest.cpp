#include "support/TestMain.h"
#include "window/Desk.h"

#include <QApplication>
#include <QDirIterator>
#include <QMessageBox>
#include <QPushButton>

/// The data folders in 1.0.0/ were left by that release, and are never regenerated.
class ReleasedDataTest : public QObject
{
    Q_OBJECT

    static void install(const QString &sample, const FreshHome &home)
    {
        const QDir from(releasedFile(sample));
        for (QDirIterator file(from.path(), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path =
                home.filePath("mazerace/mazerace/" + from.relativeFilePath(file.next()));
            QVERIFY(QDir().mkpath(QFileInfo(path).path()));
            writeFile(path, contentsOf(file.filePath()));
        }
    }

private slots:
    void initTestCase() { Desk::prepareApplication(); }

    void aWalkGoesOnAndARecordStands()
    {
        const FreshHome home;
        install("data-walk", home);
        Desk desk{Launch()};
        QTRY_COMPARE(desk.model.game().player().moves(), 30);
        QCOMPARE(desk.model.document().code(), "35x25-KR-9-WE5");
        QCOMPARE(desk.model.game().milliseconds(), 1816);

        desk.model.generate({{8, 6}, &generatorById("kruskal"), 2});
        desk.walk(solve(desk.model.maze(), solverById("bfs")).route->letters());
        QTRY_VERIFY(desk.model.finishReport());
        QCOMPARE(desk.model.finishReport()->records.before.value_or(PersonalBest()).moves, 16);
    }

    void unsavedEditsAreOffered()
    {
        const FreshHome home;
        install("data-unsaved-edit", home);
        const Desk desk{Launch()};
        QVERIFY(Desk::open<QMessageBox>());
        Desk::open<QMessageBox>()->button(QMessageBox::Open)->click();
        QTRY_VERIFY(desk.window.isWindowModified());
        QCOMPARE(desk.model.maze().grid().size(), QSize(8, 6));
    }
};

MAZERACE_TEST(ReleasedDataTest, QApplication)
#include "ReleasedDataTest.moc"
