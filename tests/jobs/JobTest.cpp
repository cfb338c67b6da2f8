#include "core/Error.h"
#include "jobs/SerialWriter.h"
#include "support/TestMain.h"

#include <QTest>

class JobTest : public QObject
{
    Q_OBJECT

private slots:
    void callersHearTheSameWhateverTheSize_data()
    {
        QTest::addColumn<Job::Size>("size");
        QTest::newRow("quick") << Job::Size::Quick;
        QTest::newRow("long") << Job::Size::Long;
    }
    void callersHearTheSameWhateverTheSize()
    {
        QFETCH(const Job::Size, size);
        Job job;
        QStringList heard;
        const auto hear = [&](const QString &what) {
            heard.append(job.isRunning() ? "too early" : what);
        };
        connect(&job, &Job::aborted, this, [&] { hear("aborted"); });
        connect(&job, &Job::failed, this, hear);
        const auto fail = [](const Progress &) -> QString { throw Error("failed"); };
        job.start(
            {}, Job::Size::Long, [](const Progress &) { return QString("outdated"); }, hear);
        job.start(
            {}, size, [](const Progress &) { return QString("done"); },
            [&](const QString &result) {
                hear(result);
                job.start({}, size, fail, hear);
            });
        QTRY_COMPARE(heard, QStringList({"done", "aborted", "failed"}));
    }

    void writesKeepTheirOrderPastAFailure()
    {
        SerialWriter writer;
        QStringList written;
        const auto note = [&](const QString &name) {
            return [&written, name] { written << name; };
        };
        const auto succeed = [](const Progress &) {};
        writer.write(succeed, [&] {
            written << "first";
            writer.write(succeed, note("fourth"));
        });
        writer.write([](const Progress &) { throw Error("full"); }, note("second"));
        writer.write(succeed, note("third"));
        QTRY_COMPARE(written, QStringList({"first", "third", "fourth"}));
        QVERIFY(!writer.isWriting());
    }

    void flushingWritesAllWithoutAnEventLoop()
    {
        QList<int> written;
        SerialWriter writer;
        for (const int number : {1, 2, 3})
            writer.write([&written, number](const Progress &) { written << number; });
        writer.flush();
        QCOMPARE(written, QList({1, 2, 3}));
    }
};

MAZERACE_TEST(JobTest, QCoreApplication)
#include "JobTest.moc"
