#pragma once

#include "core/Maze.h"

#include <string>
#include <vector>

/// A walk through a maze: where it starts, and each move.
class Route
{
public:
    /// The cell after every so many moves is kept, so that a painter can skip what is off
    /// screen.
    static constexpr int milestoneSpacing = 16;

    Route(const Maze &maze, Cell start, std::vector<Direction> moves = {});

    Cell start() const { return m_milestones.front(); }
    Cell end() const { return m_end; }
    const std::vector<Direction> &moves() const { return m_moves; }
    qint64 length() const { return qint64(m_moves.size()); }
    const std::vector<Cell> &milestones() const { return m_milestones; }
    /// The cell that is reached by so many moves.
    Cell cellAfter(const Maze &maze, qint64 count) const;

    void append(const Maze &maze, Direction move);
    void removeLast(const Maze &maze);

    /// The sum of the costs of the cells entered.
    qint64 cost(const Maze &maze) const;
    /// The letter of a side for each move.
    std::string letters() const;

    friend bool operator==(const Route &, const Route &) = default;

private:
    std::vector<Direction> m_moves;
    std::vector<Cell> m_milestones;
    Cell m_end;
    int m_sideCount;
};

std::string lettersOf(const std::vector<Direction> &moves, int sideCount);
