#pragma once

#include "core/Maze.h"

#include <QStringList>

/// What the user knows better than a reader can guess.
struct ReadOptions
{
    /// The wall symbols of block text; for a picture "dark", "light" or colours of tiles.
    QStringList walls = {};
    std::optional<QPoint> start = {};
    QList<QPoint> goals = {};
    bool hasCosts = false; ///< the numbers of a matrix are costs, and 0 is solid
};

/// A maze as it was understood from a file.
struct Reading
{
    Maze maze;
    QStringList assumed = {}; ///< in sentences
    QString code = {};        ///< of the recipe, if the file has one
    QString label = {};       ///< a few words that tell it from the file's other readings
    bool hasOwnEnds = true;   ///< false where options have moved the ends that the code gives
};

/// All that a file may mean.
struct Readings
{
    QList<Reading> ranked; ///< the likeliest first; never empty
    QString doubt = {};    ///< why the first is not certain; empty if it is
    QString remedy = {};   ///< the options of the command line that would settle it
};
