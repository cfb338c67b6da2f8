#pragma once

#include "core/Maze.h"

namespace Limits {
inline constexpr int side = 32'000;
inline constexpr qint64 cells = 128'000'000;
/// For shapes other than squares, and for outlines.
inline constexpr int shapedSide = 16'000;
inline constexpr qint64 shapedCells = 32'000'000;
} // namespace Limits

/// The grid of that size. Throws Error if the size is past a limit.
Grid checkedGrid(qint64 width, qint64 height, Shape shape = Shape::Square);
/// Throws Error past the limits for shapes and outlines.
void requireShapedSize(QSize size, Shape shape);

/// Throws Error if the system says that it has less memory to give. Linux grants any request and
/// kills the process later, so waiting for std::bad_alloc is not enough.
void requireMemory(qint64 bytes);
