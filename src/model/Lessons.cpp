#include "model/Lessons.h"

#include "core/Text.h"

QList<Lesson> allLessons()
{
    const auto recipe = [](const char *generator, quint64 seed, int loops, int terrain,
                           QPoint start, QPoint goal) {
        return Recipe{{35, 25}, &generatorById(QLatin1String(generator)),
                      seed,     loops,
                      terrain,  Placement::Corners,
                      start,    {goal}};
    };
    const auto racers = [](const char *ids) { return solversFromText(QLatin1String(ids)); };
    return {
        {QStringLiteral("long-way"), Text::tr("DFS Finds a Long Way Round"),
         Text::tr("This maze has loops, so there are many routes. BFS spreads evenly and arrives "
                  "by a shortest one. DFS keeps the first route that it stumbles on, which here is "
                  "more than three times as long."),
         recipe("kruskal", 1, 100, 0, {0, 0}, {34, 24}), racers("bfs,dfs")},
        {QStringLiteral("astar"), Text::tr("A* Against BFS"),
         Text::tr("BFS spreads in every direction, because it does not know where the goal is. A* "
                  "adds the distance that is left, and leans toward the goal. It finds a route "
                  "just as short, and visits less than a third of the cells."),
         recipe("kruskal", 1, 100, 0, {12, 12}, {30, 12}), racers("bfs,astar")},
        {QStringLiteral("greedy"), Text::tr("Greedy Is Fooled"),
         Text::tr("Greedy search always takes the cell that looks nearest to the goal, and forgets "
                  "how far it has come. It arrives first, by a route at least half as long again. "
                  "A* counts both, and finds a shortest one."),
         recipe("backtracker", 4, 60, 0, {0, 0}, {34, 24}), racers("greedy,astar")},
        {QStringLiteral("cost"), Text::tr("BFS Ignores Cost"),
         Text::tr("Brown cells cost 2 to 9 to enter. BFS counts only moves, and wades straight "
                  "through. Dijkstra's algorithm spreads by cost: its route has more moves, and "
                  "costs less than half as much."),
         recipe("kruskal", 5, 100, 30, {2, 12}, {32, 12}), racers("bfs,dijkstra")},
        {QStringLiteral("island"), Text::tr("The Wall Follower Circles an Island"),
         Text::tr("Keeping one hand on the wall works only if that wall leads to the goal. Here "
                  "the start lies by an island of walls, so the follower comes back to where it "
                  "began and gives up. Trémaux's chalk marks reach the goal."),
         recipe("backtracker", 3, 25, 0, {17, 12}, {34, 24}), racers("wall-follower,tremaux")},
        {QStringLiteral("both-ends"), Text::tr("Searching From Both Ends"),
         Text::tr("Two small circles cover less ground than one large one. Bidirectional search "
                  "spreads from the start and the goal until the two meet. Its route is as short "
                  "as that of BFS, for about half the cells."),
         recipe("kruskal", 12, 100, 0, {11, 12}, {23, 12}), racers("bfs,bidirectional")},
    };
}
