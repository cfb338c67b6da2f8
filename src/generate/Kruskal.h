#pragma once

#include "core/DisjointSets.h"
#include "generate/Generator.h"
#include "generate/carving/WallWeights.h"

/// Gives every wall a random weight and takes the walls from the lightest up, opening each whose
/// two cells are not yet joined. Nearly O(cells), with a radix sort.
template<typename Cells>
class Kruskal final : public Generator
{
public:
    Kruskal(const Region &region, std::uint64_t seed)
        : Generator(region, seed)
        , m_carving(region)
        , m_weights(seed)
        , m_sets(region.grid().cellCount())
    {
        const Grid &grid = region.grid();
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            for (const Direction side : region.sidesWithin(cell)) {
                if (grid.neighbour(cell, side) > cell)
                    m_walls.push_back(m_weights.weightOf(Cells::numberOf({cell, side})));
            }
        }
        sortWeights(m_walls);
    }

    void advance(Steps count) override
    {
        repeat(count, [this] { step(); });
    }

private:
    const Carving &carving() const override { return m_carving; }

    void step()
    {
        const Wall wall = takeLightestWall();
        m_head = m_carving.paddedIndexOf(wall.cell);
        if (m_sets.join(wall.cell, m_carving.grid().neighbour(wall.cell, wall.side))) {
            m_carving.carve(m_head, wall.side);
            countPassage();
        }
    }

    Wall takeLightestWall()
    {
        const auto wallAt = [this](std::size_t index) {
            return Cells::wallOf(m_weights.numberWith(m_walls[index]));
        };
        // Walls come in no order of place, so the cells of a later one are fetched meanwhile.
        const Wall later = wallAt(std::min(m_taken + 16, m_walls.size() - 1));
        m_carving.prefetchAround(m_carving.paddedIndexOf(later.cell));
        m_sets.prefetchMember(later.cell);
        m_sets.prefetchMember(m_carving.grid().neighbour(later.cell, later.side));
        return wallAt(m_taken++);
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        for (Cell cell = 0; cell < Cell(marks.size()); ++cell) {
            if (marks[cell] == Mark::None)
                marks[cell] = setMark(m_sets.find(cell));
        }
    }

    Cells m_carving;
    WallWeights m_weights;
    DisjointSets m_sets;
    std::vector<WallWeights::Weight> m_walls;
    std::size_t m_taken = 0;
};
