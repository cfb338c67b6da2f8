#pragma once

#include "render/Canvas.h"
#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Sprites.h"

/// Paints floors, walls and routes of a maze that is not of plain squares. It keeps for each pixel
/// its cell and how much wall covers it, so that a frame is a look-up and a pan fills only the
/// new strips.
class ShapeRaster
{
public:
    /// Below this many pixels a cell, walls are not drawn.
    static constexpr double smallestWalled = 4;

    void paintFloorsAndWalls(const Canvas &canvas, const MazePicture &picture,
                             const Projection &projection, const Theme &theme);
    static void paintRoute(const Canvas &canvas, const MazePicture &picture, const Route &route,
                           Stroke stroke, const Projection &projection, const Theme &theme);

private:
    bool showsWalls() const { return m_projection.cell >= smallestWalled; }
    void moveTo(const QRect &canvas, const MazePicture &picture, const Projection &projection);
    void mapCells(const QRect &area);
    void mapWalls(const QRect &area, const MazePicture &picture);
    /// It changes when the walls in view do.
    std::uint64_t sumOfWalls(const MazePicture &picture) const;

    Grid m_grid;
    Projection m_projection;
    QRect m_pixels;
    std::vector<std::uint32_t> m_cells; ///< a cell, and in the low bits which part of it
    std::vector<std::uint8_t> m_cover;
    std::uint64_t m_wallSum = 0;
};
