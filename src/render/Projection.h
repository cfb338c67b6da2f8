#pragma once

#include <QPointF>
#include <QRectF>

#include <algorithm>
#include <cmath>

/// Where cells lie on a surface. Each cell's square begins with the walls on its north and west.
struct Projection
{
    /// Below this many pixels a cell, walls are not drawn.
    static constexpr double smallestWalled = 2;

    double cell = 1;
    double wall = 0;
    QPointF origin;

    /// For a raster: once walls show, cells and walls are whole pixels, so that all look alike.
    static Projection snapped(double cell, double wallShare)
    {
        if (cell < smallestWalled)
            return {cell, 0, {}};
        const double whole = std::floor(cell);
        return {whole, std::max(1.0, std::round(whole * wallShare + 0.3)), {}};
    }
    /// The largest cell size at which a maze fits, with its outer wall.
    static double fitting(QSize cells, QSizeF room, double wallShare)
    {
        return std::min(room.width() / (cells.width() + wallShare),
                        room.height() / (cells.height() + wallShare));
    }

    QSizeF sizeOf(QSize cells) const
    {
        return {cells.width() * cell + wall, cells.height() * cell + wall};
    }
    QPointF cornerOf(QPointF point) const { return origin + point * cell; }
    QPointF centreOf(QPointF point) const
    {
        return cornerOf(point) + QPointF(cell + wall, cell + wall) / 2;
    }
    /// Where a place of the frame lies.
    QPointF positionOf(QPointF place) const { return cornerOf(place) + QPointF(wall, wall) / 2; }
    /// In cells, with whole numbers on the middle of the walls.
    QPointF placeAt(QPointF position) const
    {
        return (position - origin - QPointF(wall, wall) / 2) / cell;
    }
    /// The whole units of the frame that `area` touches, inside the maze or not.
    QRect cellsIn(const QRectF &area) const
    {
        return QRectF((area.topLeft() - origin) / cell, area.size() / cell).toAlignedRect();
    }
    Projection scaled(double factor) const
    {
        return {cell * factor, wall * factor, origin * factor};
    }

    friend bool operator==(const Projection &, const Projection &) = default;
};

inline QPoint cellOfPlace(QPointF place)
{
    return {int(std::floor(place.x())), int(std::floor(place.y()))};
}
