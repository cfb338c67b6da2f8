#pragma once

#include "core/Progress.h"
#include "formats/Candidate.h"

/// Ranks the readings of a file on the same evidence: custom, an outer wall, whether the free cells
/// hang together, and whether the ends are joined. The first is certain only if it leads every
/// reading with another answer clearly, and leaves nothing unexplained. Throws Error.
Readings weigh(const Candidates &candidates, const ReadOptions &options, const Progress &progress);

/// "--wall", with a value as a shell takes it.
QString wallOption(const QString &value);
