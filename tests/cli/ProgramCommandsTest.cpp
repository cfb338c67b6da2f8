#include "Shell.h"
#include "support/Solvers.h"
#include "support/TestMain.h"

#include <QTest>

class ProgramCommandsTest : public QObject
{
    Q_OBJECT

    /// As one argument.
    static QString option(const QString &name)
    {
        return " --program \"" + testSolver(name).replace("\"", "\"\"\"") + "\" ";
    }

private slots:
    void checkGivesACodeThatShowsTheFault()
    {
        const Shell shell;
        const Run failed = shell.run("check --as bfs --json" + option("queue-is-stack"));
        QCOMPARE(failed.status, 1);
        const QJsonObject fault = failed.result()["fault"].toObject();
        QVERIFY(failed.result()["passed"] == false && fault["kind"] == "wrong-order"
                && fault["cells"].toInt() <= 12);
        const Run again = shell.run("solve --as bfs --json --trace --code "
                                    + fault["code"].toString() + option("queue-is-stack"));
        QCOMPARE(again.result(1)["outcome"], "fault");
        QCOMPARE(again.result(1)["trace"].toArray().size() + 1, fault["step"].toInt());
        QCOMPARE(shell.run("check --as fastest" + option("bfs")).status, 2);
    }

    void aClassIsMarkedAsTextForASpreadsheet()
    {
        const Shell shell;
        writeFile(shell.filePath("maze.txt"), "#####\n#S G#\n#####\n");
        writeFile(shell.filePath("good.py"),
                  contentsOf(MAZERACE_SOURCE "/resources/starters/solver.py"));
        writeFile(shell.filePath("=cmd.py"), "raise SystemExit('a;=1+1\"')");
        const Run marked = shell.run("check --as any --maze maze.txt --program " MAZERACE_PYTHON
                                     " good.py =cmd.py --csv marks.csv");
        QCOMPARE(marked.status, 1);
        const QByteArrayList rows = contentsOf(shell.filePath("marks.csv")).split('\n');
        QCOMPARE(rows[1], "\"good.py\",true,,,,,1,0");
        QVERIFY2(rows[2].startsWith(
                     "\"'=cmd.py\",false,crash,\"It failed with exit status 1. a;'=1+1\"\"\","),
                 rows[2].constData());
        QCOMPARE(
            shell.run("check --as any --program " MAZERACE_PYTHON " --csv good.py =cmd.py").status,
            2);
    }

    void aProgramJoinsAnExperiment()
    {
        const Run run = Shell().run(
            "compare --trials 6 --seed 1 --loops 50 --solver bfs --as bfs --json" + option("bfs"));
        QCOMPARE(run.result(1)["visited"], run.result(0)["visited"]);
    }

    void killingMazeraceEndsTheProgramsChildren()
    {
        if (!QFileInfo::exists("/proc/thread-self/children"))
            QSKIP("Only Linux tells of children that have left their process group.");
        const Shell shell;
        QProcess process;
        shell.start(process, "solve" + option("daemon pid hang"));
        QTRY_VERIFY(QFileInfo(shell.filePath("pid")).size() > 0);
        const QString child = "/proc/" + contentsOf(shell.filePath("pid"));
        QVERIFY(QFileInfo::exists(child));
        process.kill();
        process.waitForFinished();
        QTRY_VERIFY(!QFileInfo::exists(child));
    }
};

MAZERACE_TEST(ProgramCommandsTest, QCoreApplication)
#include "ProgramCommandsTest.moc"
