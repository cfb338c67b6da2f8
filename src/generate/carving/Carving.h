#pragma once

#include "core/Maze.h"

/// The cells that a generator carves, as someone who watches sees them. Generators are templates
/// over the two kinds, CarvingGrid and CarvingRegion, which have the same quick operations.
class Carving
{
public:
    /// A cell's number here, which may count sentinels too.
    using PaddedIndex = std::ptrdiff_t;
    enum class State : unsigned { Untouched = 0, Border = 0x10, Pending = 0x20, InMaze = 0x30 };

    Carving() = default;
    virtual ~Carving() = default;
    Q_DISABLE_COPY_MOVE(Carving)

    virtual PaddedIndex paddedIndexOf(Cell cell) const = 0;
    virtual Cell cellOf(PaddedIndex cell) const = 0;
    virtual State state(PaddedIndex cell) const = 0;
    virtual Maze toMaze(Maze::Topology topology) const = 0;
};
