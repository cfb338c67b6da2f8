#pragma once

#include "formats/Reading.h"

/// Where a file or a custom puts the ends. It may know only one of them, or neither.
struct FoundEnds
{
    std::optional<Cell> start = {};
    QList<Cell> goals = {};
    QString basis = {}; ///< why, in a few words; empty where the file says so plainly

    bool isEmpty() const { return !start && goals.isEmpty(); }
    bool isComplete() const { return start && !goals.isEmpty(); }
};

/// What runs round the edge of a maze.
enum class Border {
    Walled,  ///< with at most two gaps
    Leaky,   ///< mostly wall, with more
    Open,    ///< walls and corridors reach the edge
    FreeRim, ///< nearly all free, as when the wall and the floor of a walled maze are swapped
};

/// One way to read a file, as a reader offers it. Readers do not choose: see weigh().
struct Candidate
{
    Maze maze;
    QString label = {};
    QString options = {}; ///< those of the command line that ask for this reading
    /// Points for how usual it is that these symbols or shades are the walls.
    double custom = 0;
    Border border = Border::Walled;

    FoundEnds marked = {};
    bool areMarksUnusual = false; ///< they were taken for the ends only because they are rare
    QList<Cell> gaps = {};        ///< a cell for each opening in the outer wall
    FoundEnds customary = {};     ///< the format's own ends, where they are not the corners
    /// Where a header gives the ends in numbers, each thing that those may mean.
    QList<FoundEnds> stated = {};

    QStringList notes = {};
    /// What is left unexplained. The first is moot once the walls are given, the second the ends.
    QString wallsDoubt = {};
    QString endsDoubt = {};

    bool hasOuterWall() const { return border == Border::Walled || border == Border::Leaky; }
};

using Candidates = QList<Candidate>;
