#pragma once

#include "generate/Recipe.h"
#include "search/Program.h"

/// A maze to check on, with its recipe if a code gives it, or else the name of its file.
struct TestMaze
{
    Maze maze;
    std::optional<Recipe> recipe = {};
    QString file = {};
};

QList<TestMaze> testMazesOf(const QList<Recipe> &recipes);

/// A maze on which a program goes wrong.
struct Counterexample
{
    TestMaze maze;
    Fault fault;
};

struct CheckResult
{
    qint64 mazes = 0;   ///< how many it passed, and the one that it did not
    qint64 repeats = 0; ///< visits of cells that were visited before, which are no fault
    std::optional<Counterexample> failure = {};
};

/// Runs the program until its first fault, which does not depend on the number of threads. With a
/// null pool, all work is done on the calling thread.
CheckResult checkOn(const Program &program, const QList<TestMaze> &mazes, QThreadPool *pool,
                    const Progress &progress);

/// The smallest of many small mazes with fewer cells than `known` that shows any fault.
std::optional<Counterexample> smallerExample(const Program &program, const Grid &known,
                                             QThreadPool *pool, const Progress &progress);

/// Both in turn, and a hint at the rule that the program seems to follow.
CheckResult check(const Program &program, const QList<TestMaze> &mazes, QThreadPool *pool,
                  const Progress &progress);
