#include "DeskFixture.h"
#include "support/Oracle.h"
#include "support/Solvers.h"
#include "support/TestMain.h"
#include "window/widgets/LaneBanner.h"

class OwnProgramTest : public DeskFixture
{
    Q_OBJECT

    LaneBanner &banner() { return *m_desk->view(1).parentWidget()->findChild<LaneBanner *>(); }
    void race(const QString &command, const QString &claim)
    {
        m_desk->press(Qt::Key_M, Qt::ControlModifier);
        auto *dialog = m_desk->open<QDialog>();
        dialog->findChild<QLineEdit *>("command")->setText(command);
        dialog->findChild<QComboBox *>("claim")->setCurrentText(claim);
        dialog->accept();
        m_desk->activate();
        m_desk->press(Qt::Key_End);
        QTRY_VERIFY(model().race().lane(1).result.hasEnded());
    }

private slots:
    void aRightProgramRacesAndRewindsLikeAnySolver()
    {
        model().generate(shapedRecipe(Shape::Hexagon, 14));
        race(testSolver("bfs-chatty"), "Breadth-first search");
        QVERIFY(banner().accessibleName().contains("visit the queue"));
        for (const Steps step : {60, 9, 1}) {
            model().playback().seek(step);
            const QStringList rows = copiedResults();
            QCOMPARE(rows[2].section('\t', 0, 0), "solvers.py");
            QCOMPARE(rows[2].section('\t', 1), rows[1].section('\t', 1));
        }
        QVERIFY(banner().accessibleName().startsWith("adding ["));
    }

    void theFirstMistakeIsShownAndShrunk()
    {
        race(testSolver("queue-is-stack"), "Breadth-first search");
        QCOMPARE(model().race().lane(1).result.stateText(), "Stopped");
        QVERIFY(banner().accessibleName().endsWith("is your queue a stack?"));
        const MazePicture picture = m_desk->models.display.picture(1);
        const std::map<Cell, qint64> moves =
            oracleDistances(model().maze(), model().maze().start());
        QVERIFY(moves.at(*picture.wrong) > moves.at(*picture.right));

        banner().findChild<QPushButton *>()->click();
        QTRY_VERIFY(model().maze().freeCells() <= 12 && model().race().lane(1).result.hasEnded());
        QVERIFY(m_desk->models.display.showsSteps()
                && banner().accessibleName().startsWith("Step"));
    }

    void aNewProgramRacesAtOnceAndAgainWhenSaved()
    {
        const QString path = m_home->filePath("my solver.py");
        m_desk->trigger("newPython");
        chooseFile(path);
        m_desk->press(Qt::Key_End);
        QTRY_COMPARE(model().race().lane(1).result.stateText(), "Finished");
        for (const QByteArray words : {"first", "second"}) {
            // As editors do, by renaming a new file over the old.
            QSaveFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly)
                    && file.write("raise SystemExit('" + words + "')") > 0 && file.commit());
            QTRY_VERIFY(banner().accessibleName().endsWith(words));
        }
    }

    void noFileNamesTheProgram()
    {
        race(testSolver("bfs"), "Any search");
        m_desk->trigger("addStop");
        QVERIFY(!lectureBytes(m_desk->models.lecture.lecture()).contains("solvers.py"));
        m_desk.emplace(Launch{});
        QVERIFY(!model().race().hasProgram());
    }
};

MAZERACE_TEST(OwnProgramTest, QApplication)
#include "OwnProgramTest.moc"
