#pragma once

#include "search/Program.h"

/// How far a program's visits keep to a rule.
struct VisitCheck
{
    /// Either habit of depth-first search will do, if it holds throughout. `claim` may be null.
    static VisitCheck of(const Maze &maze, const SolverInfo *claim, std::span<const qint64> visits,
                         const Progress &progress);

    SearchRule rule; ///< as it stands before the fault, or at the end
    Steps accepted = 0;

    std::optional<Fault> fault = {};
};

/// A sentence on another rule that all the visits keep to, or nothing.
QString otherRuleOf(const Maze &maze, const SolverInfo &claim, std::span<const qint64> visits,
                    const Progress &progress);
