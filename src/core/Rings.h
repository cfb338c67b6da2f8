#pragma once

#include "core/Direction.h"

#include <QPoint>

/// The cells of a circle. Cell 0 is the hub, and ring r has 4 * bit_ceil(r) cells, clockwise from
/// the upper-left diagonal. A point is a cell's place in its ring, and the ring.
namespace Rings {

/// The hub's four doors are the first four sides.
inline constexpr Direction out{0}, secondOut{1}, clockwise{2}, in{3}, anticlockwise{4};

constexpr int length(int ring)
{
    return ring == 0 ? 1 : 4 * int(std::bit_ceil(unsigned(ring)));
}

/// Whether the next ring has two cells for each of this one's.
constexpr bool splits(int ring)
{
    return ring > 0 && (ring & (ring - 1)) == 0;
}

/// The cells up to and including a ring that is 0 or a power of two.
constexpr qint64 countThrough(int ring)
{
    return ring == 0 ? 1 : (8 * qint64(ring) * ring + 7) / 3;
}

constexpr qint64 first(int ring)
{
    const int lastSplit = length(ring) / 8;
    return ring == 0 ? 0 : countThrough(lastSplit) + qint64(ring - lastSplit - 1) * length(ring);
}

constexpr QPoint pointOf(int cell)
{
    if (cell == 0)
        return {};
    // countThrough(), solved for the power of two.
    const int power = int(std::bit_width(unsigned((3 * cell - 7) / 8)) + 1) / 2;
    const int lastSplit = (1 << power) / 2;
    const int beyond = cell - int(countThrough(lastSplit));
    return {beyond & ((4 << power) - 1), lastSplit + 1 + (beyond >> (power + 2))};
}

/// For each side, the cell behind it and that cell's side which faces back.
struct Around
{
    std::array<int, mostSides> cells;
    std::array<Direction, mostSides> waysBack;
};

/// Inlined, so that only what is used gets worked out.
Q_ALWAYS_INLINE constexpr Around around(int cell)
{
    if (cell == 0)
        return {{1, 2, 3, 4}, {in, in, in, in}};
    const QPoint point = pointOf(cell);
    const int x = point.x();
    const int count = length(point.y());
    const int ringStart = cell - x;
    const bool isInnermost = point.y() == 1;
    const bool halves = splits(point.y() - 1);
    const int inward = isInnermost ? 0 : halves ? ringStart - count / 2 + x / 2 : cell - count;
    const int outward = cell + count + (splits(point.y()) ? x : 0);
    return {{outward, outward + 1, ringStart + ((x + 1) & (count - 1)), inward,
             ringStart + ((x - 1) & (count - 1))},
            {in, in, anticlockwise,
             Direction(isInnermost ? x
                       : halves    ? x % 2
                                   : 0),
             clockwise}};
}

/// A shortest way goes in to some ring, round it, and out again.
constexpr int distance(QPoint a, QPoint b)
{
    int least = a.y() + b.y();
    for (int ring = std::min(a.y(), b.y()); ring > 0; ring = length(ring) / 8) {
        const int count = length(ring);
        const auto ancestor = [count](QPoint of) {
            return of.x() >> (std::countr_zero(unsigned(length(of.y())))
                              - std::countr_zero(unsigned(count)));
        };
        const int gap = qAbs(ancestor(a) - ancestor(b));
        least = std::min(least, a.y() + b.y() - 2 * ring + std::min(gap, count - gap));
    }
    return least;
}

} // namespace Rings
