#include "view/MarkerItems.h"

#include "core/Text.h"
#include "render/Markers.h"
#include "render/steps/AnnotatedMaze.h"

#include <QPainter>
#include <QWidget>

void MarkersItem::setHighlight(std::optional<Cell> cell)
{
    m_highlight = cell;
    update();
}

void MarkersItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                        QWidget * /*widget*/)
{
    const Projection projection = context().camera().projection();
    MazePicture shown = picture();
    if (isWaiting())
        shown.current = m_lastCurrent;
    m_lastCurrent = shown.current;
    if (!isAnnotated(shown, projection.cell))
        paintMarkers(*painter, shown, projection, boundingRect(), smallestMarker,
                     context().theme());
    if (m_highlight && *m_highlight < shown.maze.grid().cellCount())
        paintMarker(*painter, Marker::Highlight,
                    projection.positionOf(shown.geometry().centreOf(*m_highlight)),
                    std::max(projection.cell, smallestMarker), context().theme());
    context().mode().paint(*painter, projection, context().theme());
}

void PlayerItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                       QWidget * /*widget*/)
{
    const MazePicture shown = picture();
    if (!shown.player || !context().mode().showsPlayer())
        return;
    const Projection projection = context().camera().projection();
    const Theme &theme = context().theme();
    const Geometry geometry = shown.geometry();
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Direction door : context().model().game().fork()) {
        const QPointF bearing = geometry.bearingOf(*shown.player, door);
        const double size = 1.7 * std::max(projection.cell, smallestMarker);
        painter->fillPath(
            arrowShape(projection.positionOf(geometry.centreOf(*shown.player)), size, bearing),
            theme.player);
    }
    if (const std::optional<Cell> refused = context().refusedCell())
        paintMarker(*painter, Marker::Wrong, projection.positionOf(geometry.centreOf(*refused)),
                    std::clamp(0.6 * projection.cell, 18.0, 48.0), theme);
    if (const std::optional<Direction> bump = context().glide().bump()) {
        const QPointF ahead = QPointF(stepOf(*bump)) * projection.cell / 2;
        const QPointF wall = projection.positionOf(geometry.centreOf(*shown.player)) + ahead;
        painter->setPen(QPen(theme.frontier, projection.wall + 2, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(wall - ahead.transposed(), wall + ahead.transposed());
    }
    paintMarker(*painter, Marker::Player, projection.centreOf(context().glide().position()),
                std::max(projection.cell * geometry.markerSize(), smallestMarker), theme);
    paintGoalArrow(*painter, shown.maze, *shown.player);
}

void PlayerItem::paintGoalArrow(QPainter &painter, const Maze &maze, Cell player) const
{
    const auto distance = [&](Cell goal) {
        return maze.grid().distance(maze.grid().pointOf(goal), maze.grid().pointOf(player));
    };
    const Cell nearest =
        *std::min_element(maze.goals().begin(), maze.goals().end(),
                          [&](Cell a, Cell b) { return distance(a) < distance(b); });
    const QPointF goal =
        context().camera().projection().positionOf(Geometry(maze.grid()).centreOf(nearest));
    if (boundingRect().contains(goal))
        return;

    // Where the line from the middle of the view to the goal leaves a frame inside the edge.
    const QRectF frame = boundingRect().adjusted(34, 34, -34, -34);
    const QPointF toGoal = goal - frame.center();
    const QPointF at = frame.center()
                       + toGoal
                             / std::max({std::abs(toGoal.x()) * 2 / frame.width(),
                                         std::abs(toGoal.y()) * 2 / frame.height(), 1.0});
    const Theme &theme = context().theme();
    painter.save();
    painter.translate(at);
    painter.rotate(-QLineF({}, toGoal).angle());
    painter.setPen(QPen(theme.floor, 2));
    painter.setBrush(theme.route);
    painter.drawPolygon(QPolygonF({{31, 0}, {9, -14}, {9, 14}}));
    painter.drawEllipse(QPointF(), 16, 16);
    painter.restore();
    paintMarker(painter, Marker::Goal, at, 21, theme);
}

void CoverItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget *widget)
{
    if (!context().model().game().isPaused() || context().model().race().isOfSolvers()
        || !context().mode().showsPlayer())
        return;
    QFont font = widget ? widget->font() : QFont();
    font.setPixelSize(2 * QFontInfo(font).pixelSize());
    painter->fillRect(boundingRect(), context().theme().panel);
    painter->setFont(font);
    painter->setPen(context().theme().dimText);
    painter->drawText(boundingRect(), Qt::AlignCenter | Qt::TextWordWrap,
                      Text::tr("Paused. Press P or click to go on."));
}
