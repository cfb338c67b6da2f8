#include "core/Grid.h"

qint64 surfaceCountOf(QSize size, Shape shape)
{
    if (shape == Shape::Circle)
        return Rings::first(size.height() + 1);
    return qint64(size.width()) * size.height() - (shape == Shape::Hexagon ? size.height() / 2 : 0);
}

Grid::Grid(QSize size, Shape shape)
    : m_width(size.width())
    , m_height(size.height())
    , m_surfaceCount(Cell(surfaceCountOf(size, shape)))
    , m_shape(shape)
    , m_offsets{-m_width, 1, m_width, -1}
    , m_reciprocal((std::uint64_t(1) << reciprocalBits) / m_width + 1)
{
    if (shape == Shape::Circle)
        m_sideCount = 5;
    if (shape == Shape::Hexagon) {
        m_sideCount = 6;
        m_offsets = {1 - m_width, 1, m_width, m_width - 1, -1, -m_width};
    }
}

int Grid::rowLength(int y) const
{
    return m_shape == Shape::Circle ? Rings::length(y)
                                    : m_width - (m_shape == Shape::Hexagon ? y % 2 : 0);
}

QPoint Grid::otherPointOf(Cell cell) const
{
    if (m_shape == Shape::Circle)
        return Rings::pointOf(cell);
    if (m_shape != Shape::Hexagon)
        return squarePointOf(surfaceOf(cell));
    const int twoRows = 2 * m_width - 1;
    const int x = cell % twoRows;
    return {x < m_width ? x : x - m_width, cell / twoRows * 2 + int(x >= m_width)};
}

DirectionSet Grid::straightOn(Cell cell, Direction side) const
{
    if (m_shape != Shape::Circle)
        return side;
    if (cell == 0 || side == Rings::secondOut)
        return Rings::out;
    return neighbour(cell, side) == 0 ? DirectionSet() : side;
}

DirectionSet Grid::sides(QPoint point) const
{
    const DirectionSet all = DirectionSet::all(m_sideCount);
    if (m_shape == Shape::Triangle)
        return all - ((point.x() + point.y()) % 2 == 0 ? Direction::North : Direction::South);
    if (m_shape != Shape::Circle || (Rings::splits(point.y()) && point.y() < m_height))
        return all;
    return all - (point.y() == 0 ? Rings::anticlockwise : Rings::secondOut);
}

DirectionSet Grid::otherInward(QPoint point) const
{
    if (m_shape == Shape::Triangle)
        return withinRectangle(point) & sides(point);
    if (m_shape == Shape::Circle)
        return sides(point) - (point.y() == m_height ? Rings::out : DirectionSet());
    const bool isShort = point.y() % 2 == 1;
    const unsigned upper = point.y() > 0 ? 0b100001 : 0;
    const unsigned lower = point.y() < m_height - 1 ? 0b001100 : 0;
    const unsigned right = isShort || point.x() < m_width - 1 ? 0b000101 : 0;
    const unsigned left = isShort || point.x() > 0 ? 0b101000 : 0;
    const unsigned level =
        (point.x() < rowLength(point.y()) - 1 ? 0b000010 : 0) | (point.x() > 0 ? 0b010000 : 0);
    return DirectionSet::fromBits(((upper | lower) & (right | left)) | level, m_sideCount);
}

int Grid::otherDistance(QPoint a, QPoint b) const
{
    if (m_shape == Shape::Circle)
        return Rings::distance(a, b);
    const int dy = qAbs(a.y() - b.y());
    if (m_shape == Shape::Hexagon) {
        const int halves = qAbs(2 * (a.x() - b.x()) + a.y() % 2 - b.y() % 2);
        return dy + std::max(0, (halves - dy) / 2);
    }
    // Each move crosses one line of one of the three families. A shift rounds down.
    return dy + qAbs(((a.x() + a.y()) >> 1) - ((b.x() + b.y()) >> 1))
           + qAbs(((a.x() - a.y() + 1) >> 1) - ((b.x() - b.y() + 1) >> 1));
}
