#pragma once

#include "search/SolverCatalogue.h"

/// What a solver has to show at the end.
struct Solution
{
    Outcome outcome = Outcome::Searching;
    Steps steps = 0;
    Counters counters;
    std::shared_ptr<const Route> route; ///< only where a goal was found
    qint64 cost = 0;

    bool isFound() const { return outcome == Outcome::Found; }
};

/// Runs a solver to its end, unwatched.
Solution solve(const Maze &maze, const SolverInfo &solver, NeighbourOrder order = {},
               const Progress &progress = {});
