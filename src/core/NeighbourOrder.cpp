#include "core/NeighbourOrder.h"

#include <algorithm>

std::optional<NeighbourOrder> NeighbourOrder::fromLetters(std::string_view letters)
{
    const int count = int(letters.size());
    const std::string_view known = sideLetters(count);
    if (!std::is_permutation(letters.begin(), letters.end(), known.begin(), known.end()))
        return std::nullopt;
    NeighbourOrder order(count);
    std::transform(letters.begin(), letters.end(), order.m_sides.begin(),
                   [count](char letter) { return *directionFromLetter(letter, count); });
    return order;
}

std::vector<NeighbourOrder> NeighbourOrder::all(int sideCount)
{
    std::vector<NeighbourOrder> orders;
    std::string indices = std::string("012345").substr(0, sideCount);
    do {
        NeighbourOrder &order = orders.emplace_back(sideCount);
        std::transform(indices.begin(), indices.end(), order.m_sides.begin(),
                       [](char index) { return Direction(index - '0'); });
    } while (std::next_permutation(indices.begin(), indices.end()));
    return orders;
}

std::vector<NeighbourOrder> NeighbourOrder::choices(int sideCount)
{
    std::vector<NeighbourOrder> orders = all(sideCount);
    const auto jumps = [sideCount](Direction a, Direction b) {
        const int gap = std::abs(indexOf(a) - indexOf(b));
        return gap != 1 && gap != sideCount - 1;
    };
    std::erase_if(orders, [&](const NeighbourOrder &order) {
        return sideCount > 4
               && std::adjacent_find(order.begin(), order.end(), jumps) != order.end();
    });
    return orders;
}

std::string NeighbourOrder::letters() const
{
    std::string text;
    for (const Direction side : *this)
        text += letterOf(side, m_sideCount);
    return text;
}

NeighbourOrder NeighbourOrder::reversed() const
{
    NeighbourOrder order = *this;
    std::reverse_copy(begin(), end(), order.m_sides.begin());
    return order;
}
