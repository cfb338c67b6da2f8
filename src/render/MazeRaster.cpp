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
    const bool isSquare = picture.maze.grid().isSquare();
    if (isSquare)
        rasterFloors(canvas, picture, projection, m_theme);
    else
        m_shapes.paintFloorsAndWalls(canvas, picture, projection, m_theme);
    if (projection.cell >= CellColours::smallestDiamond && !picture.marks.empty())
        paintDiamondsAndArrows(canvas, picture, projection,
                               picture.arrow && projection.cell >= 11 * pixelRatio);
    for (const auto &[route, stroke] : {std::pair(picture.route, Stroke::Route),
                                        {picture.trail, Stroke::Trail},
                                        {picture.path, Stroke::Path}}) {
        if (route && isSquare)
            rasterRoute(canvas, picture, *route, stroke, projection, m_theme, *m_sprites);
        else if (route)
            ShapeRaster::paintRoute(canvas, picture, *route, stroke, projection, m_theme);
    }
    paintNumbers(canvas, picture, projection, 7 * pixelRatio);
}

void MazeRaster::paintDiamondsAndArrows(const Canvas &canvas, const MazePicture &picture,
                                        const Projection &projection, bool withArrows)
{
    const Geometry geometry = picture.geometry();
    forCellsIn(geometry, projection.cellsIn(canvas.rect()), [&](Cell cell) {
        const auto corner = [&] { return projection.cornerOf(geometry.anchorOf(cell)).toPoint(); };
        if (picture.marks[cell] == Mark::Frontier)
            canvas.blend(corner(), m_sprites->diamond());
        for (const Direction way : withArrows ? picture.arrow(cell) : DirectionSet())
            canvas.blend(corner(), m_sprites->arrow(geometry.bearingOf(cell, way)));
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
    const Geometry geometry = picture.geometry();
    forCellsIn(geometry, projection.cellsIn(canvas.rect()), [&](Cell cell) {
        const std::optional<qint64> figure = withFigures ? picture.figure(cell) : std::nullopt;
        if (figure)
            paintFigure(canvas, *figure, projection.positionOf(geometry.centreOf(cell)).toPoint(),
                        figureFont);
        else if (withCosts && picture.maze.cost(cell) > 1 && !picture.isHidden(cell))
            paintFigure(canvas, picture.maze.cost(cell),
                        projection.positionOf(placeOfCost(geometry, cell)).toPoint(), costFont);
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
