#pragma once

#include "core/Mark.h"
#include "core/Progress.h"
#include "core/Route.h"

/// Figures on the shortest route from the start to the nearest goal.
struct RouteStatistics
{
    qint64 moves = 0;
    qint64 leastCost = 0;   ///< of the cheapest route, which terrain can make a different one
    qint64 decisions = 0;   ///< cells on the route with more than one way on
    double branchDepth = 0; ///< how many moves from the route the cells off it lie, on average

    /// A heuristic: the way to go, plus each decision weighted by how far a wrong one leads.
    qint64 difficulty() const;
};

struct MazeStatistics
{
    qint64 cells = 0; ///< those that are not solid
    qint64 passages = 0;
    qint64 deadEnds = 0;      ///< cells with one passage
    qint64 junctions = 0;     ///< cells with three or four
    qint64 loops = 0;         ///< passages that could be closed without cutting anything off
    qint64 sealedRegions = 0; ///< regions that cannot be reached from the start
    std::optional<RouteStatistics> route;
};

MazeStatistics statisticsOf(const Maze &maze, const Progress &progress = {});
std::optional<RouteStatistics> routeStatisticsOf(const Maze &maze, const Progress &progress = {});

/// The figures as pairs of a translated name and a value, for people to read.
QList<std::pair<QString, QString>> describe(const MazeStatistics &statistics);

/// Each cell's distance from the start, as an age mark.
struct HeatMap
{
    std::vector<Mark> marks;
    qint64 greatestDistance = 0;
};

HeatMap heatMapOf(const Maze &maze, const Progress &progress = {});
