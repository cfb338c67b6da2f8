#pragma once

#include "analysis/MazeStatistics.h"
#include "generate/Recipe.h"

struct Puzzle
{
    /// Throws Error if the maze has no route. `recipe` is one that has a code, or nothing.
    static Puzzle of(const Maze &maze, const std::optional<Recipe> &recipe,
                     const Progress &progress = {});

    /// From one to five.
    int stars() const;

    friend bool operator==(const Puzzle &, const Puzzle &) = default;

    std::optional<Recipe> recipe = {};
    Maze maze = {};
    qint64 difficulty = 0;
    bool isOwn = false; ///< the user's, which no new choice of puzzles replaces
};

/// Mazes from easy to hard or all of one level, no two alike.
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

    /// Then all have the size `hardest`, and are the most alike in difficulty.
    bool isOfOneLevel = false;

    /// No maze has a larger frame.
    QSize largestFrame() const;
    /// Makes three candidates for each place, measures them, and picks evenly from the ranking.
    /// Throws Error.
    QList<Puzzle> make(const Progress &progress = {}) const;

    friend bool operator==(const PuzzleSet &, const PuzzleSet &) = default;
};

/// Another maze of the same recipe and of like difficulty, which is none of `others`. Throws Error.
Puzzle substituteFor(const Puzzle &puzzle, const QList<Puzzle> &others, quint64 seed,
                     const Progress &progress = {});
