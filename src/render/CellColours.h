#pragma once

#include "render/MazePicture.h"
#include "render/Theme.h"

/// The colour of a cell's floor for each mark and kind of cell, worked out once a frame.
class CellColours
{
public:
    /// From this size up the frontier is drawn as diamonds; below it, as coloured cells.
    static constexpr double smallestDiamond = 7;

    /// Where cells are too small for walls, their colour is mixed into the floor's.
    CellColours(const MazePicture &picture, const Theme &theme, double cellSize);

    QRgb of(Mark mark, CellData data) const
    {
        return m_table[std::size_t(mark)][m_grounds[data.bits()]];
    }

private:
    /// The costs from 0 to 9, then plain cells with no, one and two walls on their north and west.
    static constexpr int firstPlainGround = CellData::highestCost + 1;
    static constexpr int groundCount = 16;

    std::array<std::array<QRgb, groundCount>, 256> m_table{};
    std::array<std::uint8_t, 256> m_grounds{};
};

enum class Ground { Untouched, Visited };

/// Terrain keeps its hue under a search, and only deepens.
QColor terrainColour(int cost, Ground ground, const Theme &theme);
/// The colour of the cells of one set of Kruskal's or Eller's.
QColor setColour(int index, const Theme &theme);
/// The colour of a generator's stack, list or walk.
QColor activeColour(const Theme &theme);
