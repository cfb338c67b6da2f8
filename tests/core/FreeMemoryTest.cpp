#include "core/FreeMemory.h"
#include "support/Files.h"
#include "support/TestMain.h"

#include <QTest>

using Tree = QMap<QString, QByteArray>;

class FreeMemoryTest : public QObject
{
    Q_OBJECT

private slots:
    void theTightestLimitOverThisProcessCounts_data()
    {
        QTest::addColumn<Tree>("files");
        QTest::addColumn<int>("free");
        QTest::newRow("no limit") << Tree{{"proc/self/cgroup", "0::/a\n"},
                                          {"sys/fs/cgroup/a/memory.max", "max\n"}}
                                  << 10240;
        QTest::newRow("own group")
            << Tree{{"proc/self/cgroup", "0::/a/b\n"},
                    {"sys/fs/cgroup/a/b/memory.max", "900\n"},
                    {"sys/fs/cgroup/a/b/memory.stat", "anon 200\nfile 600\n"},
                    {"sys/fs/cgroup/other/memory.max", "1\n"}}
            << 700;
        QTest::newRow("parent") << Tree{{"proc/self/cgroup", "0::/a/b\n"},
                                        {"sys/fs/cgroup/a/b/memory.max", "900\n"},
                                        {"sys/fs/cgroup/a/memory.max", "500\n"}}
                                << 500;
        QTest::newRow("container")
            << Tree{{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/memory.max", "300\n"}} << 300;
        QTest::newRow("version 1")
            << Tree{{"proc/self/cgroup", "5:cpu:/x\n4:memory:/job\n0::/\n"},
                    {"sys/fs/cgroup/memory/job/memory.limit_in_bytes", "800\n"},
                    {"sys/fs/cgroup/memory/job/memory.stat", "rss 1\ntotal_rss 150\n"}}
            << 650;
    }
    void theTightestLimitOverThisProcessCounts()
    {
        QFETCH(Tree, files);
        files["proc/meminfo"] = "MemTotal: 99 kB\nMemAvailable:   10 kB\n";
        const QTemporaryDir root;
        for (const auto &[name, contents] : files.asKeyValueRange()) {
            QVERIFY(QDir().mkpath(QFileInfo(root.filePath(name)).path()));
            writeFile(root.filePath(name), contents);
        }
        QTEST(int(freeMemory(root.path()).value_or(-1)), "free");
    }
};

MAZERACE_TEST(FreeMemoryTest, QCoreApplication)
#include "FreeMemoryTest.moc"
