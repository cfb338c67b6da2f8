// Whole runs of mazerace-cli, with their peak memory.

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Prints a row and returns the seconds. `SEED` in the command stands for a fresh one.
double measure(const QString &program, const QString &command)
{
    QByteArrayList words =
        QString(command)
            .replace(QLatin1String("SEED"), QString::number(QRandomGenerator::global()->generate()))
            .toLocal8Bit()
            .split(' ');
    words.prepend(QFile::encodeName(program));
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);

    QElapsedTimer clock;
    clock.start();
    pid_t child = 0;
    int status = -1;
    rusage usage{};
    if (posix_spawn(&child, arguments.front(), &quiet, nullptr, arguments.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    const double seconds = double(clock.nsecsElapsed()) / 1e9;
    posix_spawn_file_actions_destroy(&quiet);

    std::printf("%8.3f s %6ld MiB  %s", seconds, usage.ru_maxrss / 1024, qPrintable(command));
    if (command.contains(QLatin1String(" -o ")))
        std::printf("  (%lld KiB)", QFileInfo(command.section(u' ', -1)).size() / 1024);
    std::printf("%s\n", status == 0 ? "" : "  FAILED");
    std::fflush(stdout);
    return seconds;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString program = QFileInfo(QCoreApplication::arguments().value(1)).absoluteFilePath();
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());

    for (const QString size : {"35x25", "2000x2000", "10000x10000"}) {
        std::printf("\n== Commands at %s ==\n", qPrintable(size));
        const bool isLargest = size == u"10000x10000";
        measure(program, QStringLiteral("solve --size %1 --seed SEED").arg(size));
        measure(program,
                QStringLiteral("solve --size %1 --seed SEED --generator backtracker --solver dfs")
                    .arg(size));
        measure(program,
                QStringLiteral("solve --size %1 --seed SEED --loops 30 --terrain 30 --solver astar")
                    .arg(size));
        measure(program, QStringLiteral("generate --size %1 --seed SEED -o m.maze").arg(size));
        measure(program, QStringLiteral("info m.maze"));
        for (const QString suffix : {"maze", "txt", "map", "png"}) {
            // Expanded to blocks, the largest maze is past the limit.
            if (isLargest && suffix == u"map")
                continue;
            measure(program, QStringLiteral("convert m.maze -o out.%1").arg(suffix));

            measure(program, QStringLiteral("solve out.%1").arg(suffix));
        }
        measure(program, QStringLiteral("convert m.maze --solution -o solved.png"));
        if (!isLargest)
            measure(program, QStringLiteral("convert m.maze -o out.svg"));
    }

    std::printf("\n== Pictures, experiments and books ==\n");
    measure(program,
            QStringLiteral("generate --size 2000x2000 --seed SEED --cell-size 2 -o 4001.png"));
    measure(program, QStringLiteral("solve 4001.png"));
    measure(program, QStringLiteral("generate --seed SEED -o out.pdf"));
    for (const int trials : {10'000, 100'000}) {
        const QString command =
            QStringLiteral("compare --trials %1 --seed SEED --solver bfs,dfs,astar --threads ")
                .arg(trials);
        const double one = measure(program, command + u'1');
        std::printf("%8.2fx with two threads\n", one / measure(program, command + u'2'));
    }
    measure(program,
            QStringLiteral("compare --trials 1000000 --size 8x8 --seed SEED --csv trials.csv"));
    measure(program, QStringLiteral("book --count 100 --seed SEED -o book.pdf"));
    measure(program, QStringLiteral("book --count 100 --per-page 1 --seed SEED --shape "
                                    "square,hexagon,triangle,circle,weave -o book.pdf"));
    measure(program, QStringLiteral("solve --seed SEED --solver bfs,dfs -o race.gif"));
    measure(program, QStringLiteral("book --count 1000 --per-page 1 --seed SEED -o book.pdf"));
}
