#pragma once

#include "timeline/SearchRun.h"

/// One sentence on why the current cell was next.
QString whyCurrent(const SearchRun &run);

/// The same for the cell that will be next. The frontier must not be empty.
QString whyNext(const SearchRun &run);
/// What a solver ranks an entry by, such as "f=7". Empty if it goes by no figure.
QString rankOf(const SearchRun &run, const FrontierEntry &entry);

/// The terms of its f, such as "4+3" or "4+2×3".
QString sumOf(const SearchRun &run, const FrontierEntry &entry);

/// A few lines on a cell, with its figures in the search if there is one.
QString describeCell(const Maze &maze, const SearchRun *run, Cell cell);

/// Where the player stands and which ways are open, for a screen reader.
QString describePosition(const Maze &maze, Cell cell);

QString nameOf(Direction direction);
/// The name of a side of a cell.
QString nameOf(Direction side, const Grid &grid, Cell cell);
