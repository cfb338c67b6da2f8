#pragma once

#include "core/Maze.h"

#include <string>
#include <vector>

/// A walk through a maze: where it starts, and each move.
class Route
{
public:
    /// The position after every so many moves is kept, so that a painter can skip what is off
    /// screen.
    static constexpr int milestoneSpacing = 16;

    explicit Route(QPoint start = {})
        : m_milestones{start}
        , m_end(start)
    {
    }
    Route(QPoint start, std::vector<Direction> moves);

    QPoint start() const { return m_milestones.front(); }
    QPoint end() const { return m_end; }
    const std::vector<Direction> &moves() const { return m_moves; }
    qint64 length() const { return qint64(m_moves.size()); }
    const std::vector<QPoint> &milestones() const { return m_milestones; }

    void append(Direction move);
    void removeLast();

    /// The sum of the costs of the cells entered.
    qint64 cost(const Maze &maze) const;
    /// One of N, E, S and W a move.
    std::string letters() const;

    friend bool operator==(const Route &, const Route &) = default;

private:
    std::vector<Direction> m_moves;
    std::vector<QPoint> m_milestones;
    QPoint m_end;
};
