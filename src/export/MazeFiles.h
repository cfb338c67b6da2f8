#pragma once

#include "formats/AnyFormat.h"
#include "generate/Recipe.h"

/// Throws Error, which names the file.
Reading readMazeFile(const QString &path, const ReadOptions &options = {},
                     const Progress &progress = {});

/// The recipe that gives the maze which was read, if its file has one.
std::optional<Recipe> recipeOf(const Reading &reading);

/// Writes .maze, .txt or .map, by the path's suffix, and returns what the format could not hold.
/// Throws Error.
QStringList writeMazeFile(const QString &path, const Maze &maze, const QString &code,
                          const Progress &progress = {});
