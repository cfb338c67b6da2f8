#pragma once

#include "core/Mark.h"
#include "core/Route.h"
#include "core/ZeroedArray.h"

/// What a player has seen: the cells in a straight open line from where they have stood.
class Fog
{
public:
    /// With all that was in sight along the trail.
    Fog(const Maze &maze, const Route &trail);

    void lookFrom(Cell cell);
    /// Mark::Seen or Mark::None.
    std::span<const Mark> marks() const { return m_marks.items(); }

private:
    void look(Cell cell, Direction direction);
    void see(Cell cell);

    Maze m_maze;
    ZeroedArray<Mark> m_marks;
};
