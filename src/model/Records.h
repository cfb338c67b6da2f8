#pragma once

#include "core/Maze.h"

/// The least time and the fewest moves on one maze, which need not be from one run.
struct PersonalBest
{
    qint64 milliseconds = 0;
    qint64 moves = 0;
};

struct RecordUpdate
{
    std::optional<PersonalBest> before; ///< among runs of the same kind: helped, or not
    PersonalBest now;
    QString problem; ///< why records could not be read or kept
};

/// Enters a run. Each maze has a file of its own, and it is locked, so that windows cannot erase
/// each other's records.
RecordUpdate enterRun(const Maze &maze, PersonalBest run, bool wasHelped);
