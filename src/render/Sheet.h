#pragma once

#include "core/Progress.h"
#include "render/MazePicture.h"
#include "render/Paper.h"
#include "render/Projection.h"
#include "render/Theme.h"
#include "render/steps/Legend.h"

#include <QFont>

class QPainter;

/// A maze on a sheet. On a slide it has a name, and its counters in a line.
struct Panel
{
    MazePicture picture;
    QString heading = {};
    QString caption = {};
};

/// What one exported picture shows: a puzzle, or as a slide the panes of the window.
struct Sheet
{
    QList<Panel> panels;
    QRect cells; ///< the part of the maze's frame that is shown
    Theme theme = Theme::print();
    QString title = {};
    QPageSize paper = usualPaper(); ///< for a PDF or a printer

    // These are for a slide.
    QString caption = {};
    QString headline = {};
    QList<LegendEntry> legend = {};

    bool isSlide() const { return !panels.first().heading.isEmpty(); }
};

/// A maze as a puzzle for paper: ends on the border get a gap in it. A route may be drawn in.
MazePicture puzzleOf(const Maze &maze, const std::shared_ptr<const Route> &solution = {});

/// Where everything on the sheet of a puzzle goes, in the units of whatever it is painted on.
class SheetLayout
{
public:
    /// The sheet must outlive the layout. `scale` has the cell size and the wall thickness.
    SheetLayout(const Sheet &sheet, const Projection &scale, double textSize);

    QSizeF size() const { return m_size; }
    void paintVectors(QPainter &painter, const Progress &progress = {}) const;
    /// Paints the band of the sheet that begins `top` pixels down. The scale must be snapped.
    void paintRaster(QImage &band, int top) const;

private:
    const MazePicture &picture() const { return m_sheet.panels.first().picture; }
    QFont titleFont() const;
    void paintTextAndMarkers(QPainter &painter, QPointF shift) const;

    const Sheet &m_sheet;
    Projection m_projection;
    double m_textSize;
    double m_margin;
    QRectF m_title;
    QRectF m_area; ///< of the maze
    QSizeF m_size;
};
