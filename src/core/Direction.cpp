#include "core/Direction.h"

#include <algorithm>

std::array<NeighbourOrder, 24> NeighbourOrder::all()
{
    std::array<NeighbourOrder, 24> orders;
    NeighbourOrder next;
    for (NeighbourOrder &order : orders) {
        order = next;
        std::next_permutation(next.directions.begin(), next.directions.end());
    }
    return orders;
}
