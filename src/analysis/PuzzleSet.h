#pragma once

#include "analysis/MazeStatistics.h"
#include "generate/Recipe.h"

struct Puzzle
{
    Recipe recipe;
    Maze maze;
    qint64 difficulty = 0;
};

/// Mazes from easy to hard, no two alike.
struct PuzzleSet
{
    static constexpr int countLimit = 1000;

    int count = 20;
    quint64 seed = 0;
    const GeneratorInfo *generator = &generatorById(QStringLiteral("growing-tree"));
    QSize easiest{6, 6};
    QSize hardest{30, 30};

    /// Makes three candidates for each place, measures them, and picks evenly from the ranking.
    /// Throws Error.
    QList<Puzzle> make(const Progress &progress = {}) const;
};
