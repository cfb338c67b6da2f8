#pragma once

#include "timeline/SearchRun.h"

/// The table that a student fills in by hand: a row for each step, with the cell that it took and
/// the frontier that it left.
namespace StepTable {

inline constexpr Steps mostRows = 100'000;
/// A row lists this many waiting cells, and counts the rest.
inline constexpr std::size_t mostListed = 20;

QStringList titlesFor(const SolverChoice &solver);
/// Runs the search to its end. Throws Error past mostRows.
QList<QStringList> rowsOf(SearchRun &run, const Progress &progress = {});

} // namespace StepTable
