#pragma once

#include "core/Maze.h"

#include <QBuffer>
#include <QPainter>

struct Style
{
    int wall = 2;
    int corridor = 14;
    QColor ink = Qt::black;
    QColor paper = Qt::white;
    bool hasGaps = true;
};

inline constexpr int margin = 9;

/// Draws a maze as other programs do, with none of the product's painting.
inline QImage drawn(const Maze &maze, const Style &style)
{
    const Grid &grid = maze.grid();
    const int pitch = style.wall + style.corridor;
    const QSize size = grid.size() * pitch + QSize(style.wall, style.wall);
    QImage image(size.grownBy({margin, margin, margin, margin}), QImage::Format_ARGB32);
    image.fill(style.paper);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.translate(margin, margin);
    painter.fillRect(QRect({}, size), style.ink);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const QRect floor(grid.pointOf(cell) * pitch + QPoint(style.wall, style.wall),
                          QSize(style.corridor, style.corridor));
        painter.fillRect(floor, style.paper);
        DirectionSet open = maze.exits(cell);
        if (style.hasGaps && (cell == 0 || cell == grid.cellCount() - 1))
            open = open | (cell == 0 ? Direction::North : Direction::South);
        for (const Direction side : open)
            painter.fillRect(floor | floor.translated(stepOf(side) * style.wall), style.paper);
    }
    return image;
}

inline QByteArray encoded(const QImage &image, const char *format = "png", int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}
