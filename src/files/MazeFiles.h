#pragma once

#include "analysis/Experiment.h"
#include "formats/AnyFormat.h"
#include "generate/Recipe.h"

inline constexpr QLatin1String mazeSuffixes(".maze .txt .map .graph");

/// Both throw Error, which names the file; the second also where no reading is certain.
Readings readingsOfFile(const QString &path, const ReadOptions &options = {},
                        const Progress &progress = {});
Reading readMazeFile(const QString &path, const ReadOptions &options = {},
                     const Progress &progress = {});

/// For an experiment. Throws Error likewise.
QList<NamedMaze> readMazeFiles(const QStringList &paths, const ReadOptions &options = {},
                               const Progress &progress = {});

/// The recipe that gives the maze which was read, if its file has one.
std::optional<Recipe> recipeOf(const Reading &reading);

/// Throws Error unless the maze is of plain squares, as text and maps need.
void requireSquares(const Maze &maze);
/// What a file of that suffix cannot hold of a maze, in sentences. Throws Error if it cannot
/// hold its shape.
QStringList lossesIn(const QString &path, const Maze &maze);
/// Writes .maze, .txt, .map or .graph, by the path's suffix. Throws Error.
void writeMazeFile(const QString &path, const Maze &maze, const QString &code,
                   const Progress &progress = {});
