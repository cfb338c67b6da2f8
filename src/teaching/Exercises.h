#pragma once

#include "generate/Recipe.h"
#include "render/Paper.h"
#include "search/SolverChoice.h"

/// Sheets on which students carry out one search by hand, each on another maze.
struct Exercises
{
    static constexpr int mostSheets = 500;
    /// As many rows as a page has room for.
    static constexpr Steps mostSteps = 30;

    /// A maze that can be done in a few minutes, and has what tells that solver from others.
    static Recipe usualRecipeFor(const SolverInfo &solver, Shape shape);

    Recipe recipe; ///< with the first seed
    SolverChoice solver;
    int count = 1;
    QString title = {};
    QPageSize paper = usualPaper();

    /// Different mazes whose searches take about as many steps. Throws Error.
    QList<Recipe> choose(const Progress &progress = {}) const;
};

/// The order of neighbours, the tie rule and the figures of a search, in sentences.
QString conventionsOf(const SolverChoice &solver, const Maze &maze);

/// Writes a PDF with a page for each sheet, and then one for each key. Throws Error.
void writeExercises(const QString &path, const Exercises &exercises, const Progress &progress = {});
