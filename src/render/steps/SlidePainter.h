#pragma once

#include "render/MazeRaster.h"
#include "render/Sheet.h"

#include <map>

/// Paints the panes of a race as a slide, with its caption, step and legend. One painter may paint
/// many slides of one maze and theme, and is quicker after the first.
class SlidePainter
{
public:
    /// A slide is laid out at this size, and scaled to whatever it is painted on.
    static constexpr QSize size{1280, 720};

    explicit SlidePainter(const Theme &theme)
        : m_theme(theme)
    {
    }

    /// The width of a cell on a slide of that size.
    static double cellSizeOf(const Sheet &sheet);

    /// `scale` is how many of the painter's units make one of the slide.
    void paint(QPainter &painter, const Sheet &sheet, double scale);
    QImage image(const Sheet &sheet, double scale);

private:
    void paintMaze(QPainter &painter, const MazePicture &picture, const QRect &cells,
                   const QRectF &room, double scale);

    Theme m_theme;
    std::map<MazePicture::Shading, MazeRaster> m_rasters;
};
