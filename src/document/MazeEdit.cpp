#include "document/MazeEdit.h"

bool MazeEdit::setWall(Cell cell, Direction side, bool stands)
{
    const Grid &grid = m_maze->grid();
    if (!grid.inward(grid.pointOf(cell)).contains(side)
        || m_maze->exits(cell).contains(side) != stands)
        return false;
    const Cell beyond = grid.neighbour(cell, side);
    if (m_maze->isSolid(cell) || m_maze->isSolid(beyond))
        return false;
    removeTunnel(cell);
    removeTunnel(beyond);
    remember(cell);
    remember(beyond);
    m_maze->setPassage(cell, side, !stands);
    return true;
}

bool MazeEdit::setSolid(Cell cell, bool solid)
{
    if (m_maze->isSolid(cell) == solid || cell == m_maze->start() || m_maze->isGoal(cell))
        return false;
    remember(cell);
    if (!solid)
        m_maze->setCost(cell, 1);
    for (const Direction side : DirectionSet::all(m_maze->grid().sideCount()))
        setWall(cell, side, solid);
    if (solid)
        m_maze->setCost(cell, CellData::solidCost);
    return true;
}

bool MazeEdit::setCost(Cell cell, int cost)
{
    if (m_maze->isSolid(cell) || m_maze->cost(cell) == cost)
        return false;
    remember(cell);
    m_maze->setCost(cell, cost);
    return true;
}

bool MazeEdit::setStart(Cell cell)
{
    return !m_maze->isSolid(cell) && setEnds(cell, m_maze->goals());
}

bool MazeEdit::setGoal(Cell cell, bool isGoal)
{
    QList<Cell> goals = m_maze->goals();
    if (m_maze->isSolid(cell) || m_maze->isGoal(cell) == isGoal || (!isGoal && goals.size() == 1))
        return false;
    if (isGoal)
        goals.append(cell);
    else
        goals.removeOne(cell);
    return setEnds(m_maze->start(), goals);
}

bool MazeEdit::moveGoal(Cell from, Cell to)
{
    return m_maze->isGoal(from) && setGoal(to, true) && setGoal(from, false);
}

bool MazeEdit::setEnds(Cell start, const QList<Cell> &goals)
{
    if (start == m_maze->start() && goals == m_maze->goals())
        return false;
    m_maze->setStart(start);
    m_maze->setGoals(goals);
    return true;
}

bool MazeEdit::replace(Maze other)
{
    if (other == *m_maze || !isEmpty())
        return false;
    m_whole = std::exchange(*m_maze, std::move(other));
    return true;
}

bool MazeEdit::changesCells() const
{
    return m_whole || std::any_of(m_cells.keyBegin(), m_cells.keyEnd(), [this](Cell cell) {
               return m_cells[cell] != std::pair(m_maze->exits(cell), m_maze->cost(cell));
           });
}

void MazeEdit::flip()
{
    if (m_whole)
        return std::swap(*m_whole, *m_maze);
    for (auto entry = m_cells.begin(); entry != m_cells.end(); ++entry) {
        const Cell cell = entry.key();
        const auto [exits, cost] =
            std::exchange(entry.value(), {m_maze->exits(cell), m_maze->cost(cell)});
        m_maze->setCell(cell, exits, cost);
    }
    m_maze->setStart(std::exchange(m_start, m_maze->start()));
    m_maze->setGoals(std::exchange(m_goals, m_maze->goals()));
}

void MazeEdit::remember(Cell cell)
{
    if (!m_cells.contains(cell))
        m_cells.insert(cell, {m_maze->exits(cell), m_maze->cost(cell)});
}

void MazeEdit::removeTunnel(Cell cell)
{
    const DirectionSet ends = m_maze->tunnelUnder(cell);
    if (ends.isEmpty())
        return;
    remember(m_maze->grid().below(cell));
    for (const Direction side : ends)
        remember(m_maze->grid().neighbour(cell, side));
    m_maze->setTunnel(cell, false);
}
