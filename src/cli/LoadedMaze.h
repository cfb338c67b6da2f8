#pragma once

#include "arguments/MazeSource.h"

#include <QJsonObject>

/// The maze that a command works on.
struct LoadedMaze
{
    Maze maze;
    QString code; ///< empty if no code gives it
    QStringList assumed;

    /// Reads or generates it, and notes on standard error what was assumed.
    static LoadedMaze from(const MazeSource &source);

    /// The fields that `solve` and `info` begin with.
    QJsonObject json() const;
    /// The same in a line.
    QString heading() const;
};
