#pragma once

#include "render/ChartPainter.h"

#include <QWidget>

/// A chart with tooltips, whose points can be clicked.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    void setChart(Chart chart);
    void setTheme(const Theme &theme);
    ChartPainter painter() const { return {m_chart, rect(), font(), m_theme}; }

signals:
    void chosen(TrialId trial);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    Chart m_chart;
    Theme m_theme = Theme::light();
};
