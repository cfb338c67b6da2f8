#include "core/Route.h"

#include <algorithm>

Route::Route(const Maze &maze, Cell start, std::vector<Direction> moves)
    : m_moves(std::move(moves))
    , m_sideCount(maze.grid().sideCount())
{
    m_milestones.reserve(m_moves.size() / milestoneSpacing + 1);
    m_milestones.push_back(start);
    Cell cell = start;
    std::size_t made = 0;
    for (const Direction move : m_moves) {
        cell = maze.neighbour(cell, move);
        if (++made % milestoneSpacing == 0)
            m_milestones.push_back(cell);
    }
    m_end = cell;
}

Cell Route::cellAfter(const Maze &maze, qint64 count) const
{
    Cell cell = m_milestones[count / milestoneSpacing];
    for (qint64 move = count - count % milestoneSpacing; move < count; ++move)
        cell = maze.neighbour(cell, m_moves[move]);
    return cell;
}

void Route::append(const Maze &maze, Direction move)
{
    m_moves.push_back(move);
    m_end = maze.neighbour(m_end, move);
    if (m_moves.size() % milestoneSpacing == 0)
        m_milestones.push_back(m_end);
}

void Route::removeLast(const Maze &maze)
{
    if (m_moves.size() % milestoneSpacing == 0)
        m_milestones.pop_back();
    m_moves.pop_back();
    m_end = cellAfter(maze, length());
}

qint64 Route::cost(const Maze &maze) const
{
    if (!maze.hasTerrain())
        return length();
    qint64 total = 0;
    Cell cell = start();
    for (const Direction move : m_moves) {
        cell = maze.neighbour(cell, move);
        total += maze.cost(cell);
    }
    return total;
}

std::string Route::letters() const
{
    return lettersOf(m_moves, m_sideCount);
}

std::string lettersOf(const std::vector<Direction> &moves, int sideCount)
{
    std::string text(moves.size(), ' ');
    std::transform(moves.begin(), moves.end(), text.begin(),
                   [sideCount](Direction move) { return letterOf(move, sideCount); });
    return text;
}
