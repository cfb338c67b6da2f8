#pragma once

#include "analysis/Summary.h"

/// What a chart shows, apart from how it is painted.
struct Chart
{
    enum class Kind { Histogram, Scatter, Lines };

    struct Point
    {
        double x = 0; ///< the left edge of a histogram's bar
        double y = 0;
        double margin = 0;  ///< above and below y
        TrialId trial = {}; ///< a maze that the point stands for
    };
    struct Series
    {
        QString name;
        int colour = 0; ///< the same for one solver in every chart
        QList<Point> points = {};
    };

    Kind kind = Kind::Histogram;
    QString title = {};
    QString xTitle = {};
    QString yTitle = {};
    QList<Series> series = {};
    double barWidth = 0;
    QStringList categories = {}; ///< names for x = 0, 1, 2…, where x is not a number
    bool isLogX = false;
    bool isLogY = false;
};

struct ChartRequest
{
    Chart::Kind kind = Chart::Kind::Histogram;
    Measure measure = Measure::Visited;
    int condition = 0; ///< for a histogram or a scatter
    int solverA = 0;   ///< the axes of a scatter
    int solverB = 1;
    bool isLog = false;
};

Chart chartOf(const Trials &trials, const Summary &summary, const ChartRequest &request);
