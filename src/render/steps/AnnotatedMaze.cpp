#include "render/steps/AnnotatedMaze.h"

#include "core/CellNames.h"
#include "render/Markers.h"
#include "render/MazeVectors.h"
#include "render/steps/StepNotes.h"

#include <QPainter>

namespace {

class Annotator
{
public:
    Annotator(QPainter &painter, const MazePicture &picture, const Projection &projection,
              const QRectF &area, const Theme &theme)
        : m_painter(painter)
        , m_picture(picture)
        , m_theme(theme)
        , m_geometry(picture.geometry())
        , m_projection(projection)
        , m_area(area)
        , m_cells(projection.cellsIn(area) & QRect({}, m_geometry.frame()))
        , m_room(projection.cell * m_geometry.markerSize())
    {
        m_projection.wall = std::max(2.0, std::round(projection.cell * theme.wallShare * 0.45));
        m_projection.origin +=
            QPointF(1, 1) * std::round((projection.wall - m_projection.wall) / 2);
    }

    void paintGrid() const
    {
        Theme pale = m_theme;
        for (QColor &colour : pale.visited)
            colour = mixed(colour, pale.floor, 0.3);
        MazePicture bare = m_picture;
        bare.route = nullptr;
        paintFloorsWallsAndRoutes(m_painter, bare, m_cells, m_projection, pale);

        QPainterPath lines;
        forCellsShown([&](Cell cell) {
            for (const Direction side : maze().exits(cell)) {
                if (maze().grid().neighbour(cell, side) < cell)
                    continue;
                const Edge edge = m_geometry.edgeOf(cell, side);
                const int pieces = edge.radius == 0 ? 1 : 8;
                lines.moveTo(m_projection.positionOf(edge.from));
                for (int piece = 1; piece <= pieces; ++piece)
                    lines.lineTo(m_projection.positionOf(edge.at(double(piece) / pieces)));
            }
        });
        QColor faint = m_theme.wall;
        faint.setAlphaF(m_theme.isForPaper ? 0.25F : 0.15F);
        m_painter.strokePath(lines, QPen(faint, m_projection.wall / 3));
    }

    /// Broken round the numbers.
    void paintRoute(const Route &route) const
    {
        m_painter.setPen(QPen(m_theme.route, std::max(2.0, m_room / 40)));
        Cell from = route.start();
        for (const Direction move : route.moves()) {
            const Cell to = maze().neighbour(from, move);
            const QLineF line(centreOf(std::exchange(from, to)), centreOf(to));
            const double gap = std::min(0.4, 0.24 * m_room / line.length());
            if (m_area.contains(line.center()))
                m_painter.drawLine(line.pointAt(gap), line.pointAt(1 - gap));
        }
    }

    void paintCells() const
    {
        QHash<Cell, const StepNotes::Chip *> chips;
        for (const StepNotes::Chip &chip : m_picture.notes->waiting)
            chips.insert(chip.cell, &chip);
        forCellsShown([&](Cell cell) {
            paintSearch(cell, chips.value(cell), centreOf(cell), m_room);
            paintCorners(cell);
            if (const Cell tunnel = maze().grid().below(cell); !maze().tunnelUnder(cell).isEmpty())
                paintSearch(tunnel, chips.value(tunnel), at(cell, -0.3, 0.3), m_room * 0.55);
        });
    }

    void paintAxes(double size) const
    {
        const Grid &grid = maze().grid();
        const QPoint current =
            m_picture.current ? grid.pointOf(*m_picture.current) : QPoint(-1, -1);
        const QPointF corner = m_projection.origin - QPointF(size, size) * 0.8;
        const QPointF edge(std::max(corner.x(), m_area.left() + 0.7 * size),
                           std::max(corner.y(), m_area.top() + 0.6 * size));
        const auto name = [&](const QString &text, QPointF position, bool isCurrent) {
            if (edge != corner)
                m_painter.fillRect(
                    QRectF(position - QPointF(0.8, 0.55) * size, QSizeF(1.6, 1.1) * size),
                    m_theme.panel);
            write(text, position, std::min(size * 0.8, m_room / 2),
                  isCurrent ? m_theme.text : m_theme.dimText, isCurrent);
        };
        for (int x = m_cells.left(); x <= m_cells.right(); ++x)
            name(columnNameOf(grid, x), {m_projection.centreOf({double(x), 0}).x(), edge.y()},
                 x == current.x());
        for (int y = m_cells.top(); y <= m_cells.bottom(); ++y)
            name(rowNameOf(grid, y), {edge.x(), m_projection.centreOf({0, double(y)}).y()},
                 y == current.y());
    }

private:
    const Maze &maze() const { return m_picture.maze; }
    QPointF centreOf(Cell cell) const { return m_projection.positionOf(m_geometry.centreOf(cell)); }
    QPointF at(Cell cell, double x, double y) const
    {
        return centreOf(cell) + QPointF(x, y) * m_room;
    }

    void forCellsShown(const std::function<void(Cell)> &visit) const
    {
        forCellsIn(m_geometry, m_cells, [&](Cell cell) {
            if (!maze().isSolid(cell) && QRectF(m_cells).contains(m_geometry.centreOf(cell)))
                visit(cell);
        });
    }

    /// No wider than a cell.
    void write(const QString &text, QPointF centre, double size, const QColor &colour,
               bool isBold = false) const
    {
        QFont font;
        font.setBold(isBold);
        font.setPixelSize(
            std::max(1, qRound(std::min(size, 1.25 * m_room / double(text.size() + 0.3)))));
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
    }

    void paintSearch(Cell cell, const StepNotes::Chip *chip, QPointF centre, double room) const
    {
        const bool isCurrent = cell == m_picture.current;
        if (isCurrent) {
            m_painter.setPen(QPen(m_theme.route, std::max(1.5, room / 40)));
            m_painter.setBrush(m_theme.floor);
            m_painter.drawEllipse(centre, 0.27 * room, 0.27 * room);
        } else if (m_picture.markAt(cell) == Mark::Frontier) {
            return paintWaiting(chip, centre, room);
        }
        if (const auto figure = m_picture.figure ? m_picture.figure(cell) : std::nullopt)
            write(QString::number(*figure), centre,
                  std::max(0.27 * room, std::min(12.0, 0.4 * room)), m_theme.text, isCurrent);
        for (const Direction way : m_picture.arrow ? m_picture.arrow(cell) : DirectionSet())
            m_painter.fillPath(arrowShape(centre + m_geometry.bearingOf(cell, way) * 0.25 * room,
                                          room / 2, m_geometry.bearingOf(cell, way)),
                               m_theme.text);
    }

    void paintWaiting(const StepNotes::Chip *chip, QPointF centre, double room) const
    {
        if (chip && chip->isNew && !m_picture.notes->hidesOrder) {
            m_painter.setPen(QPen(m_theme.frontier, std::max(1.0, room / 80)));
            m_painter.setBrush(Qt::NoBrush);
            const double half = room * (maze().grid().isManhattan() ? 0.43 : 0.36);
            m_painter.drawRoundedRect(QRectF(centre - QPointF(half, half), 2 * QSizeF(half, half)),
                                      room / 12, room / 12);
        }
        const bool hasRank = chip && !chip->rank.isEmpty();
        if (!hasRank || maze().grid().isManhattan())
            paintMarker(m_painter, Marker::Frontier, centre - QPointF(0, hasRank ? 0.17 * room : 0),
                        std::max(12.0, 0.23 * room), m_theme);
        if (!hasRank)
            return;
        const QString sum = chip->sum + u'=' + chip->rank.mid(2);
        const bool sumFits = !chip->sum.isEmpty() && room >= 6.2 * double(sum.size());
        write(sumFits ? sum : chip->rank,
              centre + QPointF(0, maze().grid().isManhattan() ? 0.12 * room : 0),
              std::max(12.0, 0.2 * room), m_theme.frontier, !sumFits);
    }

    void paintCorners(Cell cell) const
    {
        const double small = std::max(12.0, 0.25 * m_room);
        const bool hasAxes = maze().grid().isManhattan();
        if (m_picture.showsEnds && cell == maze().start())
            paintMarker(m_painter, Marker::Start,
                        hasAxes ? at(cell, -0.32, -0.32) : at(cell, -0.36, 0.14), small, m_theme);
        if (m_picture.showsEnds && maze().isGoal(cell))
            paintMarker(m_painter, Marker::Goal,
                        hasAxes ? at(cell, 0.32, 0.32) : at(cell, 0.36, 0.14), small, m_theme);
        if (maze().cost(cell) > 1)
            write(QString::number(maze().cost(cell)),
                  hasAxes ? at(cell, 0.32, -0.31) : at(cell, 0, 0.36), std::max(9.0, 0.17 * m_room),
                  mixed(m_theme.terrain, m_theme.text, 0.5), true);
        if (!hasAxes)
            write(cellNameOf(maze().grid(), cell), at(cell, 0, -0.36), std::max(8.0, 0.19 * m_room),
                  m_theme.dimText);
        if (const QString remark = m_picture.notes->remarks.value(cell); !remark.isEmpty())
            write(remark, at(cell, 0, 0.12), 0.17 * m_room, m_theme.dimText);
    }

    QPainter &m_painter;
    const MazePicture &m_picture;
    const Theme &m_theme;
    Geometry m_geometry;
    Projection m_projection;
    QRectF m_area;
    QRect m_cells;
    double m_room; ///< the width of what fits into a cell
};

} // namespace

bool isAnnotated(const MazePicture &picture, double cellSize)
{
    constexpr double leastRoom = 22;
    return picture.notes && picture.showsEnds
           && cellSize * picture.geometry().markerSize() >= leastRoom;
}

void paintAnnotatedMaze(QPainter &painter, const MazePicture &picture, const Projection &projection,
                        const QRectF &area, double nameSize, const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const Annotator annotator(painter, picture, projection, area, theme);
    annotator.paintGrid();
    if (picture.route)
        annotator.paintRoute(*picture.route);
    annotator.paintCells();
    if (picture.maze.grid().isManhattan())
        annotator.paintAxes(nameSize);
    painter.restore();
    paintVerdictMarks(painter, picture, projection, area, theme);
}
