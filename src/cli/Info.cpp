#include "analysis/MazeStatistics.h"
#include "arguments/CommandLine.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/LoadedMaze.h"
#include "core/Text.h"

int runInfo(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Measures a maze: dead ends, junctions, loops, its route and its difficulty."));
    line.addSource();
    line.add("json", Text::tr("Print JSON."));
    if (!line.parse(arguments))
        return 0;
    const LoadedMaze loaded = LoadedMaze::from(line.source());
    const MazeStatistics statistics =
        statisticsOf(loaded.maze, terminalProgress(Text::tr("Measuring")));

    if (!line.has("json")) {
        QList<QStringList> table;
        for (const auto &[name, value] : describe(statistics))
            table.append({name, value});
        print(loaded.heading());
        printTable(table, 1);
        return 0;
    }
    QJsonObject json = loaded.json();
    const RouteStatistics route = statistics.route.value_or(RouteStatistics());
    const auto ofRoute = [&](const QJsonValue &value) {
        return statistics.route ? value : QJsonValue();
    };
    const QJsonObject figures{{"cells", statistics.cells},
                              {"passages", statistics.passages},
                              {"deadEnds", statistics.deadEnds},
                              {"junctions", statistics.junctions},
                              {"loops", statistics.loops},
                              {"sealedRegions", statistics.sealedRegions},
                              {"moves", ofRoute(route.moves)},
                              {"leastCost", ofRoute(route.leastCost)},
                              {"decisions", ofRoute(route.decisions)},
                              {"branchDepth", ofRoute(route.branchDepth)},
                              {"difficulty", ofRoute(route.difficulty())}};
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        json.insert(figure.key(), figure.value());
    printJson(json);
    return 0;
}
