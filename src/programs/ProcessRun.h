#pragma once

#include "core/Progress.h"

#include <QStringList>

/// What one run of a command left behind.
struct ProcessRun
{
    enum class End { Exited, NotStarted, Crashed, TimedOut, Flooded };

    End end = End::Exited;
    int exitStatus = 0;
    QByteArray output;
    QByteArray errors; ///< the last lines only
};

struct ProcessLimits
{
    qint64 milliseconds;
    qint64 outputBytes; ///< on both channels together
};

/// Runs a program with its arguments, without a shell, and blocks until it and its children have
/// ended. Cancelling the progress ends them too.
ProcessRun runProcess(const QStringList &command, const QByteArray &input, ProcessLimits limits,
                      const Progress &progress);
