#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

#include <QDateTime>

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

/// The same for the same walls, terrain and ends, wherever the maze came from.
QString fingerprintOf(const Maze &maze, const Progress &progress = {});

/// Whether a hint, a search or a solution was ever shown on the maze.
bool wasRouteShown(const QString &fingerprint);
/// Throws Error.
void noteRouteShown(const QString &fingerprint);

/// Enters a run. Each maze has a file of its own, and it is locked, so that windows cannot erase
/// each other's records.
RecordUpdate enterRun(const QString &fingerprint, PersonalBest run, bool wasHelped,
                      const QString &name = {});

struct Record
{
    QString name; ///< empty in those of release 1.0.0
    QDateTime when;
    PersonalBest best;
    bool wasHelped;
};

/// Of each maze that was finished, the unaided best if there is one. The latest come first.
QList<Record> allRecords(const Progress &progress = {});
