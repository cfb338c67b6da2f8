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
    for (const Direction side : allDirections)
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

bool MazeEdit::changesCells() const
{
    return std::any_of(m_cellData.keyBegin(), m_cellData.keyEnd(),
                       [this](Cell cell) { return m_cellData[cell] != m_maze->dataOf(cell); });
}

void MazeEdit::flip()
{
    for (auto entry = m_cellData.begin(); entry != m_cellData.end(); ++entry)
        m_maze->setData(entry.key(), std::exchange(entry.value(), m_maze->dataOf(entry.key())));
    m_maze->setStart(std::exchange(m_start, m_maze->start()));
    m_maze->setGoals(std::exchange(m_goals, m_maze->goals()));
}

void MazeEdit::remember(Cell cell)
{
    if (!m_cellData.contains(cell))
        m_cellData.insert(cell, m_maze->dataOf(cell));
}
