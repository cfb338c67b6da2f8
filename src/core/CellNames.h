#pragma once

#include "core/Grid.h"

#include <QString>

/// Whether cells are named like B3, by a letter for the column and the row from 1. Where rows are
/// too long for that, a name is x,y from 0.
bool hasLetteredCells(const Grid &grid);
QString columnNameOf(const Grid &grid, int x);
QString rowNameOf(const Grid &grid, int y);
/// The tunnel under B3 is B3′.
QString cellNameOf(const Grid &grid, Cell cell);
