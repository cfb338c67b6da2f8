#include "generate/outlines/Region.h"

#include "core/DisjointSets.h"

#include <algorithm>
#include <tuple>

namespace {

/// A way between two parts: from each of two neighbours back to the part that is nearest to it.
struct Bridge
{
    int length;
    Cell one;
    Cell other;

    friend bool operator<(const Bridge &a, const Bridge &b)
    {
        return std::tie(a.length, a.one, a.other) < std::tie(b.length, b.one, b.other);
    }
};

} // namespace

DirectionSet Region::sidesWithin(Cell cell, QPoint itsPoint) const
{
    if (!contains(cell))
        return {};
    DirectionSet sides = m_grid.inward(itsPoint);
    for (const Direction side : isWhole() ? DirectionSet() : sides) {
        if (!contains(m_grid.neighbour(cell, side)))
            sides = sides - side;
    }
    return sides;
}

Region Region::joined() const
{
    DisjointSets parts(m_grid.cellCount());
    Cell partCount = m_count;
    std::vector<Cell> queue;
    for (Cell cell = 0; cell < m_grid.cellCount(); ++cell) {
        const DirectionSet sides = sidesWithin(cell);
        for (const Direction side : sides)
            partCount -= Cell(parts.join(cell, m_grid.neighbour(cell, side)));
        if (contains(cell) && sides != m_grid.inward(m_grid.pointOf(cell)))
            queue.push_back(cell);
    }
    if (partCount <= 1)
        return *this;

    // All parts spread at once, each cell going to the first to reach it.
    constexpr Cell none = -1;
    std::vector<Cell> parents(m_grid.cellCount(), none);
    std::vector<std::uint16_t> distances(m_grid.cellCount());
    std::vector<Bridge> bridges;
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
        const Cell cell = queue[taken];
        for (const Direction side : m_grid.inward(m_grid.pointOf(cell))) {
            const Cell next = m_grid.neighbour(cell, side);
            if (!contains(next) && parents[next] == none) {
                parents[next] = cell;
                distances[next] = std::uint16_t(distances[cell] + 1);
                parts.join(cell, next);
                queue.push_back(next);
            } else if (parts.find(cell) != parts.find(next)) {
                bridges.push_back({distances[cell] + distances[next], cell, next});
            }
        }
    }
    std::sort(bridges.begin(), bridges.end());
    QBitArray inside = m_inside;
    for (const Bridge &bridge : bridges) {
        if (!parts.join(bridge.one, bridge.other))
            continue;
        for (Cell cell : {bridge.one, bridge.other}) {
            for (; !contains(cell); cell = parents[cell])
                inside.setBit(cell);
        }
    }
    return {m_grid, inside};
}
