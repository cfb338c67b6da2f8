#include "render/Sheet.h"

#include "core/Text.h"
#include "render/Lettering.h"
#include "render/Markers.h"
#include "render/MazeRaster.h"
#include "render/MazeVectors.h"

#include <QPainter>

namespace {

/// Whether no cell of the maze lies beyond a side, which is so of the border but not of a hole.
bool facesOutward(const Maze &maze, const Geometry &geometry, Cell cell, Direction side)
{
    if (!maze.grid().inward(maze.grid().pointOf(cell)).contains(side))
        return true;
    const QPointF step = geometry.bearingOf(cell, side) / 2;
    for (QPointF place = geometry.doorOf(cell, side) + step / 2; maze.isOutlined(); place += step) {
        const std::optional<Cell> beyond = geometry.cellAt(place);
        if (!beyond || !maze.isSolid(*beyond))
            return !beyond;
    }
    return false;
}

/// The gap of an end: of its sides that face outward, the one most toward `way`.
std::optional<Opening> openingAt(const Maze &maze, Cell cell, QPointF way)
{
    const Geometry geometry(maze.grid());
    DirectionSet outer;
    for (const Direction side : maze.grid().sides(maze.grid().pointOf(cell)))
        outer = facesOutward(maze, geometry, cell, side) ? outer | side : outer;
    return outer.isEmpty() ? std::nullopt
                           : std::optional(Opening{cell, geometry.sideToward(cell, outer, way)});
}

} // namespace

MazePicture puzzleOf(const Maze &maze, const std::shared_ptr<const Route> &solution)
{
    constexpr QPointF downAndRight(0.3, 1);
    MazePicture picture{maze};

    picture.route = solution;
    if (const auto entrance = openingAt(maze, maze.start(), -downAndRight))
        picture.openings.append(*entrance);
    for (const Cell goal : maze.goals()) {
        if (const auto exit = openingAt(maze, goal, downAndRight))
            picture.openings.append(*exit);
    }
    return picture;
}

SheetLayout::SheetLayout(const Sheet &sheet, const Projection &scale, double textSize)
    : m_sheet(sheet)
    , m_projection(scale)
    , m_textSize(textSize)
    , m_margin(std::ceil(std::clamp(scale.cell, textSize, 2.5 * textSize)))
{
    const QSizeF maze = scale.sizeOf(sheet.cells.size());

    const double width =
        std::ceil(std::max(maze.width(), sheet.title.isEmpty() ? 0 : 20 * textSize));
    m_title = {m_margin, m_margin, width, heightOfText(sheet.title, titleFont(), width)};
    const double top =
        m_margin + std::ceil(sheet.title.isEmpty() ? 0 : m_title.height() + m_margin);
    m_area = {QPointF(m_margin + std::floor((width - maze.width()) / 2), top), maze};
    m_projection.origin = m_area.topLeft() - QPointF(sheet.cells.topLeft()) * scale.cell;
    m_size = {width + 2 * m_margin, top + std::ceil(maze.height() + m_margin)};
}

void SheetLayout::paintVectors(QPainter &painter, const Progress &progress) const
{
    painter.fillRect(QRectF({}, m_size), m_sheet.theme.panel);
    paintMazeVectors(painter, picture(), m_sheet.cells, m_projection, m_sheet.theme, progress);
    paintTextAndMarkers(painter, {});
}

void SheetLayout::paintRaster(QImage &band, int top) const
{
    band.fill(m_sheet.theme.panel);

    const QRect area = m_area.toAlignedRect().translated(0, -top) & band.rect();
    if (!area.isEmpty()) {
        QImage part(band.scanLine(area.top()) + std::ptrdiff_t(area.left()) * 4, area.width(),
                    area.height(), band.bytesPerLine(), band.format());
        Projection projection = m_projection;
        projection.origin = (projection.origin - area.topLeft() - QPointF(0, top)).toPoint();
        MazeRaster(m_sheet.theme).paint(part, picture(), projection);
    }
    QPainter painter(&band);
    paintTextAndMarkers(painter, QPointF(0, -top));
}

void SheetLayout::paintTextAndMarkers(QPainter &painter, QPointF shift) const
{
    painter.save();
    painter.translate(shift);
    painter.setPen(m_sheet.theme.text);
    paintText(painter, m_title, m_sheet.title, titleFont(), Qt::AlignHCenter);
    paintMarkers(painter, picture(), m_projection, m_area, 0, m_sheet.theme);
    // Beside cells of a few pixels, an arrow would not tell which gap it means.
    if (m_projection.cell >= 8 && m_sheet.cells == QRect({}, picture().geometry().frame()))
        paintOpeningArrows(painter, picture(), m_projection,
                           std::min(0.3 * m_projection.cell, m_margin / 2.1));
    painter.restore();
}

QFont SheetLayout::titleFont() const
{
    return fontOf(1.7 * m_textSize, QFont::Bold);
}
