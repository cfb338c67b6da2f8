#pragma once

#include "render/Markers.h"

/// A symbol and what it means.
struct LegendEntry
{
    static LegendEntry ofMarker(const QString &text, Marker marker, const Theme &theme);
    static LegendEntry ofRamp(const QString &text, double width,
                              const std::array<QColor, 3> &colours, double thickness = 0.7);
    static LegendEntry ofColour(const QString &text, const QColor &colour);
    static LegendEntry ofLine(const QString &text, const QColor &colour);

    QString text;
    double width; ///< of the symbol, in line heights
    std::function<void(QPainter &, const QRectF &)> paint;
};

/// The marks that these pictures of searches have, and then those of their maze.
QList<LegendEntry> searchLegend(const QList<MazePicture> &pictures, const Theme &theme);
/// Terrain that nothing has visited, the start and the goal.
QList<LegendEntry> mazeLegend(const Maze &maze, const Theme &theme);

/// Paints as many entries as fit, in the painter's font.
void paintLegend(QPainter &painter, const QRectF &area, const QList<LegendEntry> &entries,
                 const Theme &theme);
