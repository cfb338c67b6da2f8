#include "search/SearchState.h"

#include <algorithm>

SearchState::SearchState(const Maze &maze)
    : m_grid(maze.grid())
    , m_stride(m_grid.width())
    , m_notes(m_grid.cellCount() + 2 * m_stride)
    , m_first(&m_notes[m_stride])
{
    std::transform(maze.cellData().begin(), maze.cellData().end(), m_first,
                   [](CellData data) { return Byte(data.exits().bits()); });
    for (const Cell goal : maze.goals())
        setGoal(goal, true);
}

std::vector<Direction> SearchState::movesBack(Cell cell) const
{
    std::vector<Direction> moves;
    for (DirectionSet back = wayBack(cell); !back.isEmpty(); back = wayBack(cell)) {
        moves.push_back(back.first());
        cell = m_grid.neighbour(cell, back.first());
    }
    return moves;
}

Route SearchState::routeTo(Cell cell) const
{
    std::vector<Direction> moves = movesBack(cell);
    std::reverse(moves.begin(), moves.end());
    for (Direction &move : moves) {
        cell = m_grid.neighbour(cell, move);
        move = opposite(move);
    }
    return {m_grid.pointOf(cell), std::move(moves)};
}
