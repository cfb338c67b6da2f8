#pragma once

#include "core/Maze.h"

namespace Limits {
inline constexpr int side = 32'000;
inline constexpr qint64 cells = 128'000'000;
} // namespace Limits

/// The grid of that size. Throws Error if the size is past a limit.
Grid checkedGrid(qint64 width, qint64 height);

/// Throws Error if the system says that it has less memory to give. Linux grants any request and
/// kills the process later, so waiting for std::bad_alloc is not enough.
void requireMemory(qint64 bytes);
