#include "files/MazeFiles.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QGuiApplication>

/// Small model-written inputs, one for each way in which a real file was once misread.
class AwkwardFilesTest : public QObject
{
    Q_OBJECT

    const QDir m_folder{MAZERACE_SOURCE "/tests/formats/awkward"};

private slots:
    void eachGivesAnAcceptedResult_data()
    {
        QTest::addColumn<QByteArrayList>("accepted");
        for (const QByteArray &line :
             contentsOf(m_folder.filePath("expected.tsv")).trimmed().split('\n').sliced(1))
            QTest::newRow(line.split('\t').constFirst()) << line.split('\t').at(2).split('|');
    }
    void eachGivesAnAcceptedResult()
    {
        QFETCH(const QByteArrayList, accepted);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        QByteArray result = "refuse";
        const auto failure = failureOf(
            [&] { result = QByteArray::number(oracleBest(readMazeFile(path).maze).value_or(-1)); });
        QVERIFY2(accepted.contains(result), qPrintable(failure.value_or(result)));

        // What the window would show.
        QString shown;
        shown += failureOf([&] { shown = readingsOfFile(path).doubt; }).value_or("");
        QVERIFY2(!shown.contains("--"), qPrintable(shown));
    }
};

MAZERACE_TEST(AwkwardFilesTest, QGuiApplication)
#include "AwkwardFilesTest.moc"
