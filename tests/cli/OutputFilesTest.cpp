#include "Shell.h"
#include "support/TestMain.h"

#include <QTest>

class OutputFilesTest : public QObject
{
    Q_OBJECT

    std::optional<Shell> m_shell;

    QByteArray contents(const QString &name) const { return contentsOf(m_shell->filePath(name)); }
    QStringList files() const
    {
        return QDir(m_shell->filePath(""))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { m_shell.emplace(); }

    void anInputIsNotReplacedByALossyCopy()
    {
        const QByteArray homework = "#####\n#S G#\n#####\n";
        for (const QString name : {"hw.txt", "hw.maze"})
            writeFile(m_shell->filePath(name), homework);
        QVERIFY(QFile::link("hw.txt", m_shell->filePath("link.txt")));
        for (const QString names :
             {"hw.txt -o hw.txt", "hw.txt -o ./link.txt", "hw.maze -o hw.maze"}) {
            const Run refused = m_shell->run("convert " + names);
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.errors.contains("being read"));
        }
        QCOMPARE(contents("hw.txt") + contents("hw.maze"), homework + homework);
    }

    void aNativeFileCanBeChangedInPlace()
    {
        m_shell->run("generate --seed 1 -o a.maze");
        QCOMPARE(m_shell->run("convert a.maze --start 2,3 -o a.maze").status, 0);
        QCOMPARE(m_shell->run("info a.maze --json").json()["start"].toArray(), QJsonArray({2, 3}));
    }

    void csvGoesToStandardOutputAloneAndAfterWhatIsThere()
    {
        const QString command = "compare --trials 3 --seed 1 --csv ";
        m_shell->run(command + "a.csv");
        QCOMPARE(contents("a.csv").count('\n'), 7);
        QStringList names{"-"};
        if (QFileInfo::exists("/dev/fd"))
            names << "/dev/stdout"
                  << "/dev/fd/1";
        for (const QString &name : std::as_const(names)) {
            QCOMPARE(m_shell->run(command + name).output, contents("a.csv"));
            QProcess process;
            process.setStandardOutputFile(writeFile(m_shell->filePath("log"), "old\n"),
                                          QIODevice::Append);
            m_shell->start(process, command + name);
            QVERIFY(process.waitForFinished());
            QCOMPARE(contents("log"), "old\n" + contents("a.csv"));
        }
        QCOMPARE(m_shell->run("generate --seed 1 -o -").output,
                 m_shell->run("generate --seed 1").output);
        QCOMPARE(files(), QStringList({"a.csv", "log"}));
    }

    void aLogOnStandardErrorIsNotReplaced()
    {
        QProcess process;
        process.setStandardErrorFile(writeFile(m_shell->filePath("log"), "old\n"),
                                     QIODevice::Append);
        m_shell->start(process, "compare --trials 3 --csv /dev/stderr");
        QVERIFY(process.waitForFinished());
        QVERIFY(process.exitCode() == 2 && contents("log").startsWith("old\n"));
    }

    void twoResultsAreNotWrittenToOnePlace()
    {
        QVERIFY(m_shell->run("compare --trials 3 --csv a.png --chart ./a.png")
                    .errors.contains("same file"));
        QVERIFY(m_shell->run("compare --trials 3 --csv - --json").errors.contains("cannot both"));
        QCOMPARE(files(), QStringList());
    }

    void aSignalDuringAFolderExportLeavesNothing()
    {
        QProcess process;
        m_shell->start(process, "book --count 1000 --hardest 100x100 --format png -o set");
        QTRY_VERIFY_WITH_TIMEOUT(!files().isEmpty(), 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(files(), QStringList());
    }

    void everyPdfIsOnThePaperThatWasAskedFor_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QSize>("points");
        const QString tall = "generate --size 5x9 -o a.pdf";
        QTest::newRow("en_US.UTF-8") << tall << QSize(612, 792);
        QTest::newRow("de_DE.UTF-8") << tall << QSize(595, 842);
        QTest::newRow("es_MX") << "book --count 1 -o a.pdf" << QSize(612, 792);
        QTest::newRow("en_US") << tall + " --paper A5" << QSize(420, 595);
        QTest::newRow("en_GB") << "book --count 1 -o a.pdf --paper 6x9in" << QSize(432, 648);
        QTest::newRow("C") << "compare --trials 5 --chart a.pdf --paper 127x254mm"
                           << QSize(720, 360);
    }
    void everyPdfIsOnThePaperThatWasAskedFor()
    {
        QFETCH(const QString, command);
        m_shell->variables.insert("LANG", "en_US.UTF-8");
        m_shell->variables.insert("LC_PAPER", QTest::currentDataTag());
        QCOMPARE(m_shell->run(command, "").status, 0);
        const auto box = QRegularExpression(R"(/MediaBox \[0 0 (\d+)\S* (\d+))")
                             .match(QString::fromLatin1(contents("a.pdf")));
        QTEST(QSize(box.captured(1).toInt(), box.captured(2).toInt()), "points");
    }

    void withoutFontsTextIsRefusedAndABareMazeIsNot()
    {
        m_shell->variables.insert("FONTCONFIG_FILE",
                                  writeFile(m_shell->filePath("fonts.conf"), "<fontconfig/>"));
        for (const QString command :
             {"book -o a.pdf", "book --title T --format png -o set", "generate --title T -o a.png",
              "generate --terrain 20 -o a.pdf", "compare --trials 5 --chart a.svg"}) {
            const Run refused = m_shell->run(command);
            QVERIFY2(refused.status == 2 && refused.errors.contains("no font"),
                     qPrintable(command));
        }
        QCOMPARE(m_shell->run("generate -o bare.pdf").status, 0);
        QCOMPARE(files(), QStringList({"bare.pdf", "fonts.conf"}));
    }
};

MAZERACE_TEST(OutputFilesTest, QCoreApplication)
#include "OutputFilesTest.moc"
