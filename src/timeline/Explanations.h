#pragma once

#include "timeline/SearchRun.h"

/// One sentence on why the current cell was next.
QString whyCurrent(const SearchRun &run);

/// A few lines on a cell, with its figures in the search if there is one.
QString describeCell(const Maze &maze, const SearchRun *run, Cell cell);

/// Where the player stands and which ways are open, for a screen reader.
QString describePosition(const Maze &maze, Cell cell);

QString nameOf(Direction direction);
/// The name of a side of a cell.
QString nameOf(Direction side, const Grid &grid, Cell cell);
