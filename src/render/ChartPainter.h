#pragma once

#include "render/Chart.h"
#include "render/Theme.h"

#include <QFontMetricsF>
#include <QPen>

class QPainter;

/// Lays a chart out in an area, paints it, and tells what lies under the pointer.
class ChartPainter
{
public:
    struct Hit
    {
        TrialId trial;
        QString text;
    };

    /// The chart and the theme must outlive the painter.
    ChartPainter(const Chart &chart, const QRectF &area, const QFont &font, const Theme &theme);

    void paint(QPainter &painter) const;
    std::optional<Hit> hitAt(QPointF position) const;
    QPointF positionOf(double x, double y) const;

private:
    /// From one round number to another, in round steps.
    struct Axis
    {
        double from = 0;
        double to = 1;
        double step = 1;
        bool isLog = false;

        static Axis covering(double least, double most, double ticks);
        static Axis logCovering(double least, double most);
        QList<double> ticks() const;
        /// From 0 at one end to 1 at the other.
        double shareOf(double value) const;
    };

    void chooseAxes();
    /// The top left corner of each entry.
    QList<QPointF> legendLayout() const;
    /// Dashed where an earlier series has its colour or its very points, so that both show.
    QPen penOf(const Chart::Series &series, double width) const;
    /// How far a series of a line chart is set aside, so that its marks hide no others.
    QPointF dodgeOf(const Chart::Series &series) const;
    void paintAxes(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;
    void paintBars(QPainter &painter, const Chart::Series &series) const;
    void paintDots(QPainter &painter, const Chart::Series &series) const;
    void paintLine(QPainter &painter, const Chart::Series &series) const;
    QString xLabel(double x) const;
    QString describe(const Chart::Series &series, const Chart::Point &point) const;

    const Chart &m_chart;
    const Theme &m_theme;
    QFont m_font;
    QFontMetricsF m_metrics;
    QRectF m_area;
    QRectF m_plot;
    Axis m_x;
    Axis m_y;
};
