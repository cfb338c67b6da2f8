#pragma once

#include "formats/Reading.h"

/// Where one rule would put the ends. It may know only one of them, or neither.
struct FoundEnds
{
    std::optional<Cell> start = {};
    QList<Cell> goals = {};
    QString basis = {}; ///< why, in a few words; empty where the file says so plainly
};

/// Takes each end from the options, or else from the first rule that knows it, and notes what was
/// assumed. Without any, the ends are the first free cell and the last. Throws Error.
void settleEnds(Reading &reading, const ReadOptions &options, const QList<FoundEnds> &rules);

/// The cells inside exactly two gaps of the outer wall, in reading order.
FoundEnds endsAtGaps(QList<Cell> gaps);
/// For a maze of blocks: exactly two openings in its border, or else one at the top and one at the
/// bottom.
FoundEnds endsAtOpenings(const Maze &maze);
/// From the bottom left to the centre cells.
FoundEnds micromouseEnds(const Grid &grid);
