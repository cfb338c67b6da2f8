#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

/// How often each symbol occurs.
using SymbolCounts = std::array<qint64, 256>;

/// The symbols that stand for the ends. Either may be zero.
struct Marks
{
    char start = 0;
    char goal = 0;
    bool areUnusual = false;
    std::string unexplained = {}; ///< rare symbols that may as well be the ends

    bool has(char symbol) const { return symbol != 0 && (symbol == start || symbol == goal); }
};

/// A usual pair, or else the one or two symbols that are rare. `counts` leaves out the wall and the
/// floor.
Marks chooseMarks(const SymbolCounts &counts);

/// Collects the places of the marks into a candidate.
class MarkCollector
{
public:
    MarkCollector(Marks marks, const SymbolTable &symbols, const ReadOptions &options,
                  Candidate &candidate);

    /// Throws Error at a second start.
    void add(char symbol, Cell cell, const Line &line);

private:
    Marks m_marks;
    bool m_isStartGiven;
    FoundEnds &m_ends;
};
