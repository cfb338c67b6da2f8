#pragma once

#include "render/MazePicture.h"

#include <vector>

/// Which walls show along a stretch of one row. Rows and columns go one past the maze's, for its
/// south and east walls. No wall is drawn beside a solid cell, which is its own wall, between two
/// hidden cells, or across an opening.
class WallRow
{
public:
    WallRow(const MazePicture &picture, int left, int count);

    /// Quickest for the row after the last.
    void moveTo(int y);

    // `index` counts from `left`.
    bool hasNorth(int index) const { return m_north[index + 1] != 0; }
    bool hasWest(int index) const { return m_west[index + 1] != 0; }
    /// The corner at the north-west, where any of four walls ends.
    bool hasPost(int index) const
    {
        return (m_north[index] | m_north[index + 1] | m_west[index + 1] | m_westAbove[index + 1])
               != 0;
    }

private:
    void read(int y);
    void readSides(int y, std::vector<Byte> &sides) const;

    const MazePicture &m_picture;
    int m_first; ///< one column before `left`
    int m_row = -2;
    std::vector<Byte> m_north, m_west, m_westAbove, m_sides, m_sidesAbove;
};
