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
    QSize easiest{6, 6}; ///< in squares; other shapes fill as much of the page
    QSize hardest{30, 30};
    /// Both are mixed. An outline may be nothing.
    QList<Shape> shapes{Shape::Square};
    QList<std::optional<Outline>> outlines{std::nullopt};

    /// No maze has a larger frame.
    QSize largestFrame() const;
    /// Makes three candidates for each place, measures them, and picks evenly from the ranking.
    /// Throws Error.
    QList<Puzzle> make(const Progress &progress = {}) const;
};
