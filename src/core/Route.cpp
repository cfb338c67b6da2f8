#include "core/Route.h"

#include <algorithm>

Route::Route(QPoint start, std::vector<Direction> moves)
    : m_moves(std::move(moves))
    , m_end(start)
{
    m_milestones.reserve(m_moves.size() / milestoneSpacing + 1);
    m_milestones.push_back(start);
    QPoint position = start;
    std::size_t made = 0;
    for (const Direction move : m_moves) {
        position += stepOf(move);
        if (++made % milestoneSpacing == 0)
            m_milestones.push_back(position);
    }
    m_end = position;
}

void Route::append(Direction move)
{
    m_moves.push_back(move);
    m_end += stepOf(move);
    if (m_moves.size() % milestoneSpacing == 0)
        m_milestones.push_back(m_end);
}

void Route::removeLast()
{
    if (m_moves.size() % milestoneSpacing == 0)
        m_milestones.pop_back();
    m_end -= stepOf(m_moves.back());
    m_moves.pop_back();
}

qint64 Route::cost(const Maze &maze) const
{
    if (!maze.hasTerrain())
        return length();
    qint64 total = 0;
    Cell cell = maze.grid().cellAt(start());
    for (const Direction move : m_moves) {
        cell = maze.grid().neighbour(cell, move);
        total += maze.cost(cell);
    }
    return total;
}

std::string Route::letters() const
{
    std::string text(m_moves.size(), ' ');
    std::transform(m_moves.begin(), m_moves.end(), text.begin(), letterOf);
    return text;
}
