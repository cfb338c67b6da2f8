#include "render/MazeRaster.h"

#include "render/CellColours.h"
#include "render/FloorRaster.h"
#include "render/Markers.h"
#include "render/RouteRaster.h"

void MazeRaster::paint(QImage &image, const MazePicture &picture, const Projection &projection,
                       double pixelRatio)
{
    if (!m_sprites || !m_sprites->suits(projection))
        m_sprites.emplace(m_theme, projection);
    const Canvas canvas(image);
    rasterFloors(canvas, picture, projection, m_theme);
    if (projection.cell >= CellColours::smallestDiamond && !picture.marks.empty()
        && picture.shading != MazePicture::Shading::Masked)
        paintDiamondsAndArrows(canvas, picture, projection,
                               picture.arrow && projection.cell >= 11 * pixelRatio);
    if (picture.route)
        rasterRoute(canvas, *picture.route, Stroke::Route, projection, m_theme, *m_sprites);
    if (picture.trail)
        rasterRoute(canvas, *picture.trail, Stroke::Trail, projection, m_theme, *m_sprites);
    paintNumbers(canvas, picture, projection, 7 * pixelRatio);
}

void MazeRaster::paintDiamondsAndArrows(const Canvas &canvas, const MazePicture &picture,
                                        const Projection &projection, bool withArrows)
{
    forCellsShown(picture.maze.grid(), projection, canvas.rect(), [&](QPoint point, Cell cell) {
        if (picture.marks[cell] == Mark::Frontier)
            canvas.blend(projection.cornerOf(point).toPoint(), m_sprites->diamond());
        for (const Direction way : withArrows ? picture.arrow(cell) : DirectionSet())
            canvas.blend(projection.cornerOf(point).toPoint(), m_sprites->arrow(way));
    });
}

void MazeRaster::paintNumbers(const Canvas &canvas, const MazePicture &picture,
                              const Projection &projection, double smallestFont)
{
    const int figureFont = int(projection.cell * Proportion::figure(picture.figureDigits));
    const int costFont = qRound(projection.cell * Proportion::costDigit);
    const bool withFigures = picture.figure && figureFont >= smallestFont;
    const bool withCosts = picture.maze.hasTerrain() && costFont >= smallestFont;
    if (!withFigures && !withCosts)
        return;
    forCellsShown(picture.maze.grid(), projection, canvas.rect(), [&](QPoint point, Cell cell) {
        const std::optional<qint64> figure = withFigures ? picture.figure(cell) : std::nullopt;
        if (figure)
            paintFigure(canvas, *figure, projection.centreOf(point).toPoint(), figureFont);
        else if (withCosts && picture.maze.cost(cell) > 1 && !picture.isHidden(cell))
            canvas.blend(projection.cornerOf(point).toPoint() + QPoint(1, 1) * int(projection.wall),
                         m_sprites->digit(picture.maze.cost(cell), costFont));
    });
}

void MazeRaster::paintFigure(const Canvas &canvas, qint64 figure, QPoint centre, int fontSize)
{
    const std::string digits = std::to_string(figure);
    const QSize size = m_sprites->digit(0, fontSize).size();
    const int advance = size.width() - 2 * Sprites::haloFor(fontSize);
    QPoint corner =
        centre - QPoint((advance * int(digits.size() - 1) + size.width()) / 2, size.height() / 2);
    for (const char digit : digits) {
        canvas.blend(corner, m_sprites->digit(digit - '0', fontSize));
        corner.rx() += advance;
    }
}
