#include "programs/UserProgram.h"

#include "core/Error.h"
#include "formats/GraphFormat.h"
#include "programs/Judging.h"

#include <QBuffer>
#include <QFileInfo>
#include <QProcess>
#include <QUuid>

namespace {

#ifdef Q_OS_WIN
constexpr QLatin1String python("python");
#else
constexpr QLatin1String python("python3");
#endif

Trace failedTrace(const char *kind, const QString &message)
{
    Trace trace;
    trace.counters = {0, 1, 1};
    trace.fault = Fault{QLatin1String(kind), message};
    return trace;
}

QString cannotStart(const QString &program)
{
    return Text::tr("“%1” cannot be started. Is it installed, and may it be run?")
        .arg(Text::printable(program));
}

} // namespace

QStringList claimIds()
{
    return {"any", "bfs", "dfs", "dijkstra", "ucs", "astar", "greedy"};
}

const SolverInfo *claimById(const QString &id)
{
    if (!claimIds().contains(id, Qt::CaseInsensitive))
        throw Error(Text::tr("A program cannot be checked as “%1”. The rules are: %2.")
                        .arg(id, claimIds().join(QLatin1String(", "))));
    return id.compare(u"any", Qt::CaseInsensitive) == 0 ? nullptr : &solverById(id);
}

UserProgram::UserProgram(const QString &command, const SolverInfo *claim, qint64 milliseconds,
                         const QString &submission)
    : m_command(submission.isEmpty() ? command : submission)
    , m_words(QFileInfo(command).isFile() ? QStringList{command} : QProcess::splitCommand(command))
    , m_claim(claim)
    , m_milliseconds(milliseconds)
{
    // A file that is named like an option must not become one.
    if (!submission.isEmpty())
        m_words.append(submission.startsWith(u'-') ? "./" + submission : submission);
    if (m_words.isEmpty())
        throw Error(Text::tr("The command of the program is empty."));
}

QString UserProgram::name() const
{
    const QStringList found = files();
    return Text::printable(QFileInfo(found.isEmpty() ? m_words.last() : found.last()).fileName())
        .left(30);
}

QStringList UserProgram::files() const
{
    QStringList found = m_words;
    found.removeIf([](const QString &word) { return !QFileInfo(word).isFile(); });
    return found;
}

Trace UserProgram::run(const Maze &maze, NeighbourOrder order, const Progress &progress) const
{
    if (maze.grid().cellCount() > mostCells)
        throw Error(Text::tr("A program can be given a maze of up to %1 cells.")
                        .arg(Text::number(mostCells)));
    QStringList words;
    if (const auto problem = failureOf([&] { words = launchWords(progress); }))
        return failedTrace("not-compiled", *problem);
    QBuffer input;
    input.open(QIODevice::WriteOnly);
    writeGraph(input, maze, progress.part(0, 0.1), order);
    const ProcessLimits limits{m_milliseconds, (4 << 20) + 64 * qint64(maze.grid().cellCount())};
    const ProcessRun ran = runProcess(words, input.data(), limits, progress.part(0.1, 0.1));
    if (ran.end == ProcessRun::End::NotStarted)
        return failedTrace("not-started", cannotStart(words.first()));
    return judge(maze, m_claim, ran, limits, progress.part(0.8, 1));
}

QStringList UserProgram::launchWords(const Progress &progress) const
{
    const QFileInfo file(m_words.first());
    const QString suffix = file.suffix().toLower();
    if (!file.isFile())
        return m_words;
    if (suffix == u"py")
        return QStringList{python, file.absoluteFilePath()} + m_words.mid(1);
    const bool isSource = suffix == u"cpp" || suffix == u"cc" || suffix == u"cxx";
    return QStringList{isSource ? compiled(file.absoluteFilePath(), progress)
                                : file.absoluteFilePath()}
           + m_words.mid(1);
}

QString UserProgram::compiled(const QString &source, const Progress &progress) const
{
    constexpr ProcessLimits limits{120'000, 16 << 20};
    const std::lock_guard lock(m_buildMutex);
    QFile file(source);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (text == m_builtSource && !m_executable.isEmpty())
        return m_executable;
    if (!m_buildFolder)
        m_buildFolder.emplace();
    if (!m_buildFolder->isValid())
        throw Error(m_buildFolder->errorString());
    // A new name each time, since the last build may still be running.
    const QString executable =
        m_buildFolder->filePath(QUuid::createUuid().toString(QUuid::Id128) + QLatin1String(".exe"));
    const QString compiler = qEnvironmentVariable("CXX", QStringLiteral("c++"));
    const ProcessRun build = runProcess(
        {compiler, "-std=c++20", "-O2", "-Wfatal-errors", "-w", source, "-o", executable}, {},
        limits, progress.part(0, 0));
    if (build.end == ProcessRun::End::NotStarted)
        throw Error(cannotStart(compiler));
    if (build.end != ProcessRun::End::Exited || build.exitStatus != 0) {
        const QStringList lines = QString::fromUtf8(build.errors).split(u'\n');
        throw Error(
            Text::tr("It does not compile. %1")
                .arg(Text::printable(lines.filter(QStringLiteral("error")).value(0, lines.first()))
                         .right(240)));
    }
    m_builtSource = text;
    return m_executable = executable;
}
