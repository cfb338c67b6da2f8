#include "programs/GuardedProcess.h"

#ifdef Q_OS_WIN

#include <qt_windows.h>

GuardedProcess::~GuardedProcess()
{
    if (m_job)
        CloseHandle(m_job);
    waitForFinished(3000);
}

bool GuardedProcess::launch(const QStringList &command)
{
    start(command.first(), command.mid(1));
    if (!waitForStarted(-1))
        return false;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    m_job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const HANDLE child =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(processId()));
    AssignProcessToJobObject(m_job, child);
    CloseHandle(child);
    return true;
}

#else

#include "core/Error.h"

#include <QStandardPaths>

GuardedProcess::~GuardedProcess()
{
    terminate();
    waitForFinished(3000);
}

bool GuardedProcess::launch(const QStringList &command)
{
    // In a bundle, installed, and in the build.
    const QString folder = QCoreApplication::applicationDirPath();
    const QString name = QStringLiteral("mazerace-keeper");
    start(QStandardPaths::findExecutable(
              name, {folder, folder + "/" MAZERACE_KEEPER_FOLDER, folder + "/../bin"}),
          command);
    if (!waitForStarted(-1))
        throw Error(
            Text::tr("A part of Mazerace, %1, cannot be started: %2").arg(name, errorString()));
    return true;
}

#endif
