#include "render/Sheet.h"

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
    , m_scale(scale)
    , m_textSize(textSize)
    , m_margin(std::ceil(std::max(scale.cell, textSize)))
{
    const Panel &first = sheet.panels.first();
    const QSizeF maze = scale.sizeOf(sheet.cells.size());
    m_top = m_margin + std::ceil(sheet.title.isEmpty() ? 0 : 3.2 * textSize);
    m_headingHeight = std::ceil(first.heading.isEmpty() ? 0 : 2.2 * textSize);
    const double leastWidth = textSize
                              * (!first.caption.isEmpty() ? 30
                                 : sheet.title.isEmpty()  ? 0
                                                          : 20);
    m_panelWidth = std::ceil(std::max(maze.width(), leastWidth));
    m_rowHeight = std::ceil(m_headingHeight + maze.height()
                            + (first.caption.isEmpty() ? 0 : 2 * textSize) + m_margin);
    m_columns = sheet.panels.size() == 4 ? 2 : int(sheet.panels.size());
    const int rows = int(sheet.panels.size()) / m_columns;
    m_size = {m_margin + m_columns * (m_panelWidth + m_margin), m_top + rows * m_rowHeight};
}

double SheetLayout::leftOf(int panel) const
{
    return m_margin + panel % m_columns * (m_panelWidth + m_margin);
}

QRectF SheetLayout::areaOf(int panel) const
{
    const QSizeF maze = m_scale.sizeOf(m_sheet.cells.size());
    const int row = panel / m_columns;
    return {QPointF(leftOf(panel) + std::floor((m_panelWidth - maze.width()) / 2),
                    m_top + row * m_rowHeight + m_headingHeight),
            maze};
}

Projection SheetLayout::projectionOf(int panel) const
{
    return {m_scale.cell, m_scale.wall,
            areaOf(panel).topLeft() - QPointF(m_sheet.cells.topLeft()) * m_scale.cell};
}

void SheetLayout::paintVectors(QPainter &painter, const Progress &progress) const
{
    painter.fillRect(QRectF({}, m_size), m_sheet.theme.panel);
    for (int panel = 0; panel < m_sheet.panels.size(); ++panel)
        paintMazeVectors(painter, m_sheet.panels[panel].picture, m_sheet.cells, projectionOf(panel),
                         m_sheet.theme, progress);
    paintTextAndMarkers(painter, {});
}

void SheetLayout::paintRaster(QImage &band, int top) const
{
    band.fill(m_sheet.theme.panel);
    MazeRaster raster(m_sheet.theme);
    for (int panel = 0; panel < m_sheet.panels.size(); ++panel) {
        // A solution reaches one cell out through the gaps.
        const MazePicture &picture = m_sheet.panels[panel].picture;
        const int reach = picture.openings.isEmpty() ? 0 : int(m_scale.cell);
        const QRect area =
            areaOf(panel).toAlignedRect().adjusted(-reach, -reach - top, reach, reach - top)
            & band.rect();
        if (area.isEmpty())
            continue;
        QImage part(band.scanLine(area.top()) + std::ptrdiff_t(area.left()) * 4, area.width(),
                    area.height(), band.bytesPerLine(), band.format());
        Projection projection = projectionOf(panel);
        projection.origin = (projection.origin - area.topLeft() - QPointF(0, top)).toPoint();
        raster.paint(part, picture, projection);
    }
    QPainter painter(&band);
    paintTextAndMarkers(painter, QPointF(0, -top));
}

void SheetLayout::paintTextAndMarkers(QPainter &painter, QPointF shift) const
{
    const Theme &theme = m_sheet.theme;
    painter.save();
    painter.translate(shift);
    painter.setPen(theme.text);
    paintLine(painter, {m_margin, m_margin, m_size.width() - 2 * m_margin, 2.2 * m_textSize},
              m_sheet.title, 1.7 * m_textSize, Qt::AlignCenter, QFont::Bold);
    for (int index = 0; index < m_sheet.panels.size(); ++index) {
        const Panel &panel = m_sheet.panels[index];
        const QRectF area = areaOf(index);
        const double left = leftOf(index);
        paintLine(painter, {left, area.top() - 2.2 * m_textSize, m_panelWidth, 2 * m_textSize},
                  panel.heading, 1.3 * m_textSize, Qt::AlignLeft, QFont::Bold);
        paintLine(painter, {left, area.bottom() + 0.4 * m_textSize, m_panelWidth, 1.6 * m_textSize},
                  panel.caption, m_textSize, Qt::AlignLeft);
        // On paper a marker must not hide the walls round it.
        const double smallest = theme.isForPaper && panel.heading.isEmpty() ? 0 : m_textSize;
        const Projection projection = projectionOf(index);
        paintMarkers(painter, panel.picture, projection, area, smallest, theme);
        const std::optional<Cell> player = panel.picture.player;
        const QPointF place = panel.picture.geometry().centreOf(player.value_or(0));
        if (player && QRectF(m_sheet.cells).contains(place))
            paintMarker(painter, Marker::Player, projection.positionOf(place),
                        std::max(m_scale.cell * panel.picture.geometry().markerSize(), smallest),
                        theme);
    }
    painter.restore();
}

void paintLine(QPainter &painter, const QRectF &box, const QString &text, double size,
               Qt::Alignment alignment, QFont::Weight weight)
{
    // Control characters have no place in a line, and XML forbids them.
    QString line = text.simplified();
    line.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
    if (line.isEmpty())
        return;
    QFont font;
    font.setWeight(weight);
    font.setPixelSize(std::max(1, qRound(size)));
    const double shrink =
        std::clamp(box.width() / QFontMetricsF(font).horizontalAdvance(line), 0.4, 1.0);
    font.setPixelSize(std::max(1, int(size * shrink)));
    painter.setFont(font);
    painter.drawText(box, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width() * 1.04));
}
