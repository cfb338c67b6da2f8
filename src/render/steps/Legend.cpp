#include "render/steps/Legend.h"

#include "core/Text.h"
#include "render/CellColours.h"

#include <QPainter>

namespace {

LegendEntry outlineEntry(const QString &text, const QColor &colour, double roundness)
{
    return {text, 1, [colour, roundness](QPainter &painter, const QRectF &box) {
                painter.setPen(QPen(colour, box.height() / 12));
                painter.setBrush(Qt::NoBrush);
                painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), roundness, roundness,
                                        Qt::RelativeSize);
            }};
}

QList<LegendEntry> groundLegend(const Maze &maze, const Theme &theme, Ground ground)
{
    QList<LegendEntry> list;
    if (maze.hasTerrain())
        list.append(LegendEntry::ofRamp(
            ground == Ground::Visited ? Text::tr("Terrain, deeper once visited")
                                      : Text::tr("Cost 2 to 9"),
            2,
            {terrainColour(2, Ground::Untouched, theme), terrainColour(5, Ground::Untouched, theme),
             terrainColour(9, ground, theme)}));
    return list << LegendEntry::ofMarker(Text::tr("Start"), Marker::Start, theme)
                << LegendEntry::ofMarker(Text::tr("Goal"), Marker::Goal, theme);
}

} // namespace

LegendEntry LegendEntry::ofMarker(const QString &text, Marker marker, const Theme &theme)
{
    const bool hasHalo = marker == Marker::Current;
    return {text, hasHalo ? 1.2 : 1, [=](QPainter &painter, const QRectF &box) {
                paintMarker(painter, marker, box.center(), box.height() * (hasHalo ? 0.85 : 1.1),
                            theme);
            }};
}

LegendEntry LegendEntry::ofRamp(const QString &text, double width,
                                const std::array<QColor, 3> &colours, double thickness)
{
    return {text, width, [colours, thickness](QPainter &painter, const QRectF &box) {
                QLinearGradient gradient(box.topLeft(), box.topRight());
                gradient.setStops({{0, colours[0]}, {0.5, colours[1]}, {1, colours[2]}});
                const double inset = box.height() * (1 - thickness) / 2;
                painter.setPen(Qt::NoPen);
                painter.setBrush(gradient);
                painter.drawRoundedRect(box.adjusted(0, inset, 0, -inset), 2, 2);
            }};
}

LegendEntry LegendEntry::ofColour(const QString &text, const QColor &colour)
{
    return ofRamp(text, 1, {colour, colour, colour});
}

LegendEntry LegendEntry::ofLine(const QString &text, const QColor &colour)
{
    return ofRamp(text, 1.5, {colour, colour, colour}, 0.26);
}

QList<LegendEntry> searchLegend(const QList<MazePicture> &pictures, const Theme &theme)
{
    const auto anyHas = [&](auto member) {
        return std::any_of(pictures.begin(), pictures.end(),
                           [&](const MazePicture &picture) { return bool(picture.*member); });
    };
    QList<LegendEntry> list{
        LegendEntry::ofRamp(Text::tr("Visited, early to recent"), 4, theme.visited),
        LegendEntry::ofMarker(Text::tr("Frontier"), Marker::Frontier, theme)};
    if (anyHas(&MazePicture::notes))
        list << outlineEntry(Text::tr("Just added"), theme.frontier, 40)
             << outlineEntry(Text::tr("Current cell"), theme.route, 100);
    else
        list << LegendEntry::ofMarker(Text::tr("Current cell"), Marker::Current, theme);
    list << LegendEntry::ofLine(Text::tr("Route"), theme.route);
    if (anyHas(&MazePicture::overestimates))
        list << LegendEntry::ofMarker(Text::tr("h overestimates"), Marker::Overestimate, theme);
    if (anyHas(&MazePicture::wrong))
        list << LegendEntry::ofMarker(Text::tr("Wrong"), Marker::Wrong, theme);
    if (anyHas(&MazePicture::right))
        list << LegendEntry::ofMarker(Text::tr("Right"), Marker::Right, theme);
    return list + groundLegend(pictures.first().maze, theme, Ground::Visited);
}

QList<LegendEntry> mazeLegend(const Maze &maze, const Theme &theme)
{
    return groundLegend(maze, theme, Ground::Untouched);
}

void paintLegend(QPainter &painter, const QRectF &area, const QList<LegendEntry> &entries,
                 const Theme &theme)
{
    const QFontMetricsF metrics(painter.font());
    const double line = std::round(metrics.height());
    painter.setRenderHint(QPainter::Antialiasing);
    double x = area.left();
    for (const LegendEntry &entry : entries) {
        const QRectF box(x, area.center().y() - line / 2, entry.width * line, line);
        const QRectF label(box.right() + line * 0.4, area.top(),
                           metrics.horizontalAdvance(entry.text) + 1, area.height());
        if (label.right() > area.right())
            break;
        entry.paint(painter, box);
        painter.setPen(theme.dimText);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip, entry.text);
        x = label.right() + line;
    }
}
