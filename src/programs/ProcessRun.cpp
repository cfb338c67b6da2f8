#include "programs/ProcessRun.h"

#include "programs/GuardedProcess.h"

#include <QDeadlineTimer>

ProcessRun runProcess(const QStringList &command, const QByteArray &input, ProcessLimits limits,
                      const Progress &progress)
{
    constexpr qsizetype keptErrors = 2000;
    constexpr qsizetype smallInput = 200'000;
    constexpr int lastSignal = 64;
    constexpr int notStarted = 127;
    GuardedProcess process;
    // Python would otherwise take the steps before a hang with it. On a large maze that costs too
    // much.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (input.size() < smallInput)
        environment.insert(QStringLiteral("PYTHONUNBUFFERED"), QStringLiteral("1"));
    process.setProcessEnvironment(environment);

    ProcessRun run;
    if (!process.launch(command)) {
        run.end = ProcessRun::End::NotStarted;
        return run;
    }
    process.write(input);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(limits.milliseconds);
    qint64 errorBytes = 0;
    for (bool hasEnded = false; !hasEnded && run.end == ProcessRun::End::Exited;) {
        progress.report(0, 1);
        process.waitForFinished(10);
        hasEnded = process.state() == QProcess::NotRunning;
        run.output += process.readAllStandardOutput();
        const QByteArray errors = process.readAllStandardError();
        errorBytes += errors.size();
        run.errors = (run.errors + errors.right(keptErrors)).right(keptErrors);
        if (run.output.size() + errorBytes > limits.outputBytes)
            run.end = ProcessRun::End::Flooded;
        else if (!hasEnded && deadline.hasExpired())
            run.end = ProcessRun::End::TimedOut;
    }
    if (run.end != ProcessRun::End::Exited) {
        // The last line may be cut short, and then names another cell.
        run.output.truncate(run.output.lastIndexOf(
                                '\n', std::min(limits.outputBytes, qint64(run.output.size())) - 1)
                            + 1);
        return run;
    }
    // As in a shell, a status above 128 tells of a signal.
    run.exitStatus = process.exitCode();
    if (run.exitStatus == notStarted && run.output.isEmpty() && errorBytes == 0)
        run.end = ProcessRun::End::NotStarted;
    if (process.exitStatus() == QProcess::CrashExit
        || (run.exitStatus > 128 && run.exitStatus <= 128 + lastSignal)) {
        run.end = ProcessRun::End::Crashed;
        run.output.truncate(run.output.lastIndexOf('\n') + 1);
    }
    return run;
}
