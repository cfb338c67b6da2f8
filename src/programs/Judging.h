#pragma once

#include "programs/ProcessRun.h"
#include "search/Program.h"

/// Checks a run against the rules in docs/programs.md, in time proportional to its length but for a
/// logarithm. `claim` may be null.
Trace judge(const Maze &maze, const SolverInfo *claim, const ProcessRun &run, ProcessLimits limits,
            const Progress &progress = {});
