#include "analysis/MazeStatistics.h"

#include "core/DisjointSets.h"
#include "core/Limits.h"
#include "core/Text.h"
#include "search/Flood.h"
#include "search/Solution.h"

#include <cmath>

namespace {

qint64 countRegions(const Maze &maze)
{
    DisjointSets sets(maze.grid().cellCount());
    qint64 regions = maze.freeCells();
    for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
        for (const Direction side : maze.exits(cell))
            regions -= int(sets.join(cell, maze.neighbour(cell, side)));
    }
    return regions;
}

/// The same for squares, of which there may be four times as many: with the sets of two rows at a
/// time, so that memory goes by the width.
qint64 countRegionsByRows(const Maze &maze, const Progress &progress)
{
    const Grid &grid = maze.grid();
    const int width = grid.width();
    qint64 regions = maze.freeCells();
    std::vector<std::int32_t> above(width); // for each column, the first column of its set
    std::vector<std::int32_t> firstOfSet;
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        DisjointSets sets(2 * std::size_t(width));
        for (int x = 0; x < width; ++x) {
            const DirectionSet exits = maze.exits(grid.cellAt(x, y));
            if (exits.contains(Direction::North))
                regions -= int(sets.join(above[x], width + x));
            if (exits.contains(Direction::West))
                regions -= int(sets.join(width + x - 1, width + x));
        }
        firstOfSet.assign(2 * std::size_t(width), width);
        for (int x = 0; x < width; ++x) {
            std::int32_t &first = firstOfSet[sets.find(width + x)];
            above[x] = first = std::min(first, x);
        }
    }
    return regions;
}

} // namespace

qint64 RouteStatistics::difficulty() const
{
    return std::llround(double(moves) / 4)
           + std::llround(double(decisions) * std::sqrt(1 + branchDepth));
}

std::optional<RouteStatistics> routeStatisticsOf(const Maze &maze, const Progress &progress)
{
    const Solution shortest =
        solve(maze, solverById(QStringLiteral("bfs")), {}, progress.part(0, 0.3));
    if (!shortest.isFound())
        return std::nullopt;
    RouteStatistics statistics{shortest.route->length(), shortest.cost};
    if (maze.hasTerrain() && (!maze.isKnownPerfect() || maze.goals().size() > 1))
        statistics.leastCost =
            solve(maze, solverById(QStringLiteral("dijkstra")), {}, progress.part(0.3, 0.6)).cost;

    std::vector<Cell> cells{maze.start()};
    cells.reserve(shortest.route->length() + 1);
    for (const Direction move : shortest.route->moves()) {
        const int waysOn = maze.exits(cells.back()).count() - int(cells.size() > 1);
        statistics.decisions += int(waysOn > 1);
        cells.push_back(maze.neighbour(cells.back(), move));
    }

    qint64 offRoute = 0;
    qint64 depths = 0;
    flood(maze, cells, progress.part(0.6, 1), [&](Cell /*cell*/, qint64 distance) {
        offRoute += int(distance > 0);
        depths += distance;
    });
    statistics.branchDepth = offRoute > 0 ? double(depths) / double(offRoute) : 0;
    return statistics;
}

MazeStatistics statisticsOf(const Maze &maze, const Progress &progress)
{
    std::array<qint64, 1 << mostSides> shapes{};
    for (Cell cell = 0, count = maze.grid().cellCount(); cell < count; ++cell)
        ++shapes[maze.exits(cell).bits()];

    MazeStatistics statistics;
    statistics.cells = maze.freeCells();
    for (unsigned bits = 0; bits < shapes.size(); ++bits) {
        const int ways = DirectionSet::fromBits(bits, mostSides).count();
        statistics.passages += ways * shapes[bits];
        statistics.deadEnds += ways == 1 ? shapes[bits] : 0;
        statistics.junctions += ways >= 3 ? shapes[bits] : 0;
    }
    statistics.passages /= 2;
    const qint64 regions = maze.isKnownPerfect() ? 1
                           : maze.grid().isSquare()
                               ? countRegionsByRows(maze, progress.part(0, 0.3))
                               : countRegions(maze);
    statistics.sealedRegions = regions - 1;
    statistics.loops = statistics.passages - statistics.cells + regions;
    statistics.route = routeStatisticsOf(maze, progress.part(0.3, 1));
    return statistics;
}

QList<std::pair<QString, QString>> describe(const MazeStatistics &statistics)
{
    const auto withShare = [&](qint64 count) {
        return QStringLiteral("%1 (%2)").arg(
            Text::number(count), Text::percent(double(count) / double(statistics.cells), 1));
    };
    const std::optional<RouteStatistics> &route = statistics.route;
    QList<std::pair<QString, QString>> rows{
        {Text::tr("Cells"), Text::number(statistics.cells)},
        {Text::tr("Passages"), Text::number(statistics.passages)},
        {Text::tr("Dead ends"), withShare(statistics.deadEnds)},
        {Text::tr("Junctions"), withShare(statistics.junctions)},
        {Text::tr("Loops"), Text::number(statistics.loops)},
        {Text::tr("Sealed regions"), Text::number(statistics.sealedRegions)},
        {Text::tr("Shortest route"),
         route ? Text::tr("%Ln move(s)", nullptr, int(route->moves)) : Text::tr("No route")},
    };
    if (route) {
        rows.append({Text::tr("Least cost"), Text::number(route->leastCost)});
        rows.append({Text::tr("Decisions"), Text::number(route->decisions)});
        rows.append({Text::tr("Branch depth"), QLocale().toString(route->branchDepth, 'f', 1)});
        rows.append({Text::tr("Difficulty"), Text::number(route->difficulty())});
    }
    return rows;
}

HeatMap heatMapOf(const Maze &maze, const Progress &progress)
{
    requireMemory(qint64(maze.grid().cellCount()) * 2);
    HeatMap map{std::vector<Mark>(maze.grid().cellCount())};
    const std::array start{maze.start()};
    flood(maze, start, progress.part(0, 0.5),
          [&](Cell /*cell*/, qint64 distance) { map.greatestDistance = distance; });
    flood(maze, start, progress.part(0.5, 1), [&](Cell cell, qint64 distance) {
        map.marks[cell] = ageMark(distance, map.greatestDistance);
    });
    return map;
}
