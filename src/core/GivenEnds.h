#pragma once

#include "core/Maze.h"

/// Moves the ends that are given. Throws Error if one lies outside the maze or in a wall.
void placeEnds(Maze &maze, std::optional<QPoint> start, const QList<QPoint> &goals);
/// Throws Error if one of the ends that are given lies outside the grid.
void requireInside(const Grid &grid, std::optional<QPoint> start, const QList<QPoint> &goals);
