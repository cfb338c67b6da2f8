#pragma once

#include "generate/Generator.h"
#include "generate/carving/RandomFrontier.h"

/// Grows one tree: picks a random cell of the frontier, and joins it to a random neighbour that is
/// in the maze already. O(cells).
template<typename Cells>
class Prim final : public Generator
{
public:
    Prim(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
    {
        m_head = m_carving.nth(randomRank());
        m_carving.setState(m_head, State::InMaze);
        extendFrontier();
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    const Carving &carving() const override { return m_carving; }

    void step()
    {
        m_head = m_frontier.takeAtRandom(m_carving, m_random);
        m_carving.carve(
            m_head, m_random.pick(m_carving.around(m_head, State::InMaze), m_carving.sideCount()));
        extendFrontier();
        countPassage();
    }

    void extendFrontier()
    {
        const DirectionSet fresh = m_carving.around(m_head, State::Untouched);
        m_carving.setPendingAround(m_head, fresh);
        m_frontier.addNeighbours(m_carving, m_head, fresh);
    }

    Cells m_carving;
    RandomFrontier m_frontier;
};
