#pragma once

#include "core/Maze.h"

#include <QStringList>

/// What the user knows better than a reader can guess.
struct ReadOptions
{
    QString wall = {}; ///< the wall symbol of block text, or "dark" or "light" for a picture
    std::optional<QPoint> start = {};
    QList<QPoint> goals = {};
};

/// A maze as it was understood from a file.
struct Reading
{
    Maze maze;
    QStringList assumed = {}; ///< in sentences
    QString code = {};        ///< of the recipe, if the file has one
    QString wall = {};        ///< the wall symbol that was used, where there is a choice
    QStringList symbols = {}; ///< those that could have been
    bool hasOwnEnds = true;   ///< false where options have moved the ends that the code gives
};
