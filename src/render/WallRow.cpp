#include "render/WallRow.h"

namespace {

// Beside a cell's closed sides, in the bits of a DirectionSet:
constexpr unsigned solidBit = 16;
constexpr unsigned shownBit = 32;

/// A wall shows if either cell shows and has it, and neither is solid.
constexpr Byte wallBetween(unsigned a, Direction sideOfA, unsigned b)
{
    const unsigned closed = (a >> indexOf(sideOfA) | b >> indexOf(opposite(sideOfA))) & 1U;
    return Byte(closed & (a | b) / shownBit & ~(a | b) / solidBit);
}

} // namespace

WallRow::WallRow(const MazePicture &picture, int left, int count)
    : m_picture(picture)
    , m_first(left - 1)
    , m_north(count + 1)
    , m_west(count + 1)
    , m_westAbove(count + 1)
    , m_sides(count + 1)
    , m_sidesAbove(count + 1)
{
}

void WallRow::moveTo(int y)
{
    if (y != m_row + 1)
        read(y - 1);
    read(y);
}

void WallRow::read(int y)
{
    m_row = y;
    std::swap(m_west, m_westAbove);
    std::swap(m_sides, m_sidesAbove);
    readSides(y, m_sides);
    for (std::size_t i = 0; i < m_sides.size(); ++i)
        m_north[i] = wallBetween(m_sides[i], Direction::North, m_sidesAbove[i]);
    for (std::size_t i = 1; i < m_sides.size(); ++i)
        m_west[i] = wallBetween(m_sides[i], Direction::West, m_sides[i - 1]);
}

void WallRow::readSides(int y, std::vector<Byte> &sides) const
{
    const Grid &grid = m_picture.maze.grid();
    std::fill(sides.begin(), sides.end(), 0);
    if (y < 0 || y >= grid.height())
        return;
    const int end = std::min(m_first + int(sides.size()), grid.width());
    for (int x = std::max(m_first, 0); x < end; ++x) {
        const Cell cell = grid.cellAt(x, y);
        const CellData data = m_picture.maze.dataOf(cell);
        if (data.isSolid() && m_picture.maze.isOutlined())
            continue;
        sides[x - m_first] =
            Byte((DirectionSet::all() - data.exits()).bits() | unsigned(data.isSolid()) * solidBit
                 | unsigned(!m_picture.isHidden(cell)) * shownBit);
    }
    for (const Opening &opening : m_picture.openings) {
        const QPoint point = grid.pointOf(opening.cell);
        if (point.y() == y && point.x() >= m_first && point.x() < end)
            sides[point.x() - m_first] &= Byte(~DirectionSet(opening.side).bits());
    }
}
