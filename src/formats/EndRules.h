#pragma once

#include "formats/Candidate.h"

/// A candidate with its ends in place.
struct SettledEnds
{
    /// What they rest on.
    enum class Support { Marks, Gaps, Corners, Nothing };

    Reading reading;
    Support support = Support::Nothing;
    QString doubt = {};
};

/// Takes each end from the options, the marks, the header, the gaps, or last the first and the last
/// free cell, and notes what was assumed. Throws Error.
SettledEnds settleEnds(const Candidate &candidate, const ReadOptions &options);

/// Looks along the border of a maze of blocks for its outer wall and the gaps in it.
void surveyBorder(Candidate &candidate);

/// From the bottom left to the centre cells.
FoundEnds micromouseEnds(const Grid &grid);
