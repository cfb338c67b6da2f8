#pragma once

#include "formats/AnyFormat.h"
#include "generate/Recipe.h"

inline constexpr QLatin1String mazeSuffixes(".maze .txt .map");

/// Both throw Error, which names the file; the second also where no reading is certain.
Readings readingsOfFile(const QString &path, const ReadOptions &options = {},
                        const Progress &progress = {});
Reading readMazeFile(const QString &path, const ReadOptions &options = {},
                     const Progress &progress = {});

/// The recipe that gives the maze which was read, if its file has one.
std::optional<Recipe> recipeOf(const Reading &reading);

/// What a file of that suffix cannot hold of a maze, in sentences.
QStringList lossesIn(const QString &path, const Maze &maze);
/// Writes .maze, .txt or .map, by the path's suffix. Throws Error.
void writeMazeFile(const QString &path, const Maze &maze, const QString &code,
                   const Progress &progress = {});
