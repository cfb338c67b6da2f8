#pragma once

#include "core/DisjointSets.h"
#include "generate/Generator.h"
#include "generate/WallWeights.h"

#include <algorithm>

/// Gives every wall a random weight and takes the walls from the lightest up, opening each whose
/// two cells are not yet joined. O(cells log cells), for the sort.
class Kruskal final : public Generator
{
public:
    Kruskal(const Grid &grid, std::uint64_t seed)
        : Generator(grid, seed)
        , m_weights(seed)
        , m_sets(grid.cellCount())
    {
        const DirectionSet ownSides = DirectionSet(Direction::East) | Direction::South;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            for (const Direction side : grid.inward(grid.pointOf(cell)) & ownSides)
                m_walls.push_back(m_weights.of({cell, side}));
        }
        std::sort(m_walls.begin(), m_walls.end());
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    void step()
    {
        const Wall wall = m_weights.wallOf(m_walls[m_taken++]);
        m_head = m_carving.paddedIndexOf(wall.cell);
        if (m_sets.join(wall.cell, m_carving.grid().neighbour(wall.cell, wall.side))) {
            m_carving.carve(m_head, wall.side);
            countPassage();
        }
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (Cell cell = 0; cell < Cell(marks.size()); ++cell) {
            if (marks[cell] == Mark::None)
                marks[cell] = setMark(m_sets.find(cell));
        }
    }

    WallWeights m_weights;
    DisjointSets m_sets;
    std::vector<WallWeights::Weight> m_walls;
    std::size_t m_taken = 0;
};
