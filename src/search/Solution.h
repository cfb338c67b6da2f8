#pragma once

#include "search/SolverChoice.h"

class QThreadPool;
struct Trace;

/// What a solver has to show at the end.
struct Solution
{
    Outcome outcome = Outcome::Searching;
    Steps steps = 0;
    Counters counters;
    std::shared_ptr<const Route> route; ///< only where a goal was found
    qint64 cost = 0;
    std::shared_ptr<const Trace> trace = {}; ///< only of a user's program

    bool isFound() const { return outcome == Outcome::Found; }
};

/// The solutions of several solvers, in their order, and what the cheapest route costs.
struct Comparison
{
    std::vector<Solution> solutions;
    qint64 leastCost = 0;
};

/// With a null pool, all work is done on the calling thread.
Comparison compare(const Maze &maze, QList<SolverChoice> solvers, NeighbourOrder order,
                   const Progress &progress, QThreadPool *pool);

/// Runs a solver to its end, unwatched. `order` holds unless the solver has its own.
Solution solve(const Maze &maze, const SolverChoice &solver, NeighbourOrder order = {},
               const Progress &progress = {});

bool isSolvable(const Maze &maze, const Progress &progress = {});
