#pragma once

#include "render/Canvas.h"
#include "render/MazePicture.h"
#include "render/ShapeRaster.h"
#include "render/Sprites.h"

/// Paints pictures of mazes into images, without their markers. The cost goes by the image's
/// pixels, whatever the maze's size.
class MazeRaster
{
public:
    explicit MazeRaster(const Theme &theme)
        : m_theme(theme)
    {
    }

    /// `image` is Format_RGB32. `projection` is in its pixels, snapped, with a whole origin.
    /// `pixelRatio` says how many of them make one that a reader can tell from the next.
    void paint(QImage &image, const MazePicture &picture, const Projection &projection,
               double pixelRatio = 1);

private:
    void paintDiamondsAndArrows(const Canvas &canvas, const MazePicture &picture,
                                const Projection &projection, bool withArrows);
    void paintNumbers(const Canvas &canvas, const MazePicture &picture,
                      const Projection &projection, double smallestFont);
    void paintFigure(const Canvas &canvas, qint64 figure, QPoint centre, int fontSize);

    Theme m_theme;
    ShapeRaster m_shapes;
    std::optional<Sprites> m_sprites;
};
