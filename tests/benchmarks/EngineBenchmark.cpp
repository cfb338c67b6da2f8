// Every generator and solver of the catalogues beside its peers, on fresh seeds.

#include "Peers.h"
#include "arguments/Values.h"
#include "core/Geometry.h"
#include "core/Shapes.h"
#include "generate/Recipe.h"
#include "search/Solution.h"

#include <QElapsedTimer>
#include <QMap>

#include <cstdio>

namespace {

/// Nanoseconds and the units of work that were done in them.
struct Tally
{
    double nanoseconds = 0;
    double units = 0;

    template<typename Work>
    void add(Work work)
    {
        QElapsedTimer clock;
        clock.start();
        units += double(work());
        nanoseconds += double(clock.nsecsElapsed());
    }
    double each() const { return units > 0 ? nanoseconds / units : 0; }
};

/// Small mazes are run on many different seeds, or the processor would learn one by heart. Large
/// ones need a few too, since the length of a random walk varies greatly.
int roundsFor(QSize size)
{
    return std::clamp(3'000'000 / (size.width() * size.height()), 3, 2000);
}

PeerMaze peerMazeOf(const Maze &maze)
{
    PeerMaze peer{maze.grid().width(), maze.start(), maze.goals().first(), {}, {}};
    for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell) {
        peer.costs.push_back(std::uint8_t(maze.cost(cell)));
        for (const Direction direction : maze.exits(cell))
            peer.arcs.emplace_back(cell, maze.neighbour(cell, direction));
    }
    return peer;
}

/// Solvers that the peers lack are set against the search that they stand in for.
PeerSearch counterpartOf(const SolverInfo &solver)
{
    const QMap<QByteArray, PeerSearch> known{
        {"dfs", PeerSearch::Dfs},           {"astar", PeerSearch::AStar},
        {"dijkstra", PeerSearch::Dijkstra}, {"greedy", PeerSearch::Greedy},
        {"wall-follower", PeerSearch::Dfs}, {"tremaux", PeerSearch::Dfs}};
    return known.value(solver.id, PeerSearch::Bfs);
}

/// Returns Boost's time for BFS, a visited cell.
double compareSolvers(const char *kind, Recipe recipe)
{
    const QList<SolverChoice> solvers =
        solversFromText("bfs,dfs,astar,astar:weight=1.5,astar:heuristic=euclidean,dijkstra,greedy,"
                        "bidirectional,wall-follower,tremaux,dead-end-fill");
    std::vector<Tally> ours(solvers.size());
    QMap<PeerSearch, std::array<Tally, 2>> theirs;
    for (int round = 0; round < roundsFor(recipe.size); ++round) {
        recipe.seed = randomSeed();
        const Maze maze = generate(recipe);
        for (std::size_t index = 0; index < ours.size(); ++index)
            ours[index].add([&] { return solve(maze, solvers[index]).counters.visited; });
        const Peers peers(peerMazeOf(maze));
        for (const PeerSearch search : {PeerSearch::Bfs, PeerSearch::Dfs, PeerSearch::AStar,
                                        PeerSearch::Dijkstra, PeerSearch::Greedy}) {
            theirs[search][0].add([&] { return peers.boost(search); });
            theirs[search][1].add([&] { return peers.lemon(search); });
        }
    }
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const std::array<Tally, 2> &peer = theirs[counterpartOf(*solvers[index].info)];
        std::printf("%-12s %-14s %8.1f %8.1f %6.1fx", kind,
                    qPrintable(solvers[index].text().right(14)), ours[index].each(), peer[0].each(),
                    peer[0].each() / ours[index].each());
        if (peer[1].units > 0)
            std::printf(" %8.1f %6.1fx", peer[1].each(), peer[1].each() / ours[index].each());
        std::printf("\n");
    }
    return theirs[PeerSearch::Bfs][0].each();
}

void compareGenerators(QSize size, double y)
{
    const int cells = size.width() * size.height();
    const auto timeOf = [&](const GeneratorInfo &generator, QThreadPool *pool) {
        Tally tally;
        for (int round = 0; round < roundsFor(size); ++round)
            tally.add([&] {
                return generate({size, &generator, randomSeed()}, {}, pool).grid().cellCount();
            });
        return tally.each();
    };
    Tally lemon;
    const std::function<void()> kruskal =
        lemonKruskal(size.width(), size.height(), unsigned(randomSeed()));
    for (int round = 0; round < roundsFor(size); ++round)
        lemon.add([&] { return kruskal(), cells; });

    std::printf("\n%-27s %8s %8s   (ns a cell; Y is Boost's BFS on Kruskal mazes, %.1f ns)\n",
                "Generator", "ours", "in Y", y);
    for (const GeneratorInfo &generator : allGenerators()) {
        if (cells > generator.cellLimit)
            continue;
        const double ours = timeOf(generator, QThreadPool::globalInstance());
        std::printf("%-27s %8.1f %8.2f", generator.id, ours, ours / y);
        if (generator.shortcut) {
            const double alone = timeOf(generator, nullptr);
            std::printf("   LEMON %.1f: %.1fx; on one thread %.1f: %.1fx", lemon.each(),
                        lemon.each() / ours, alone, lemon.each() / alone);
        }
        std::printf("\n");
    }
}

/// About four million cells of each shape. Y is as above.
void compareShapes()
{
    std::printf("\n== Shapes ==\n%-10s %9s %8s %8s %7s %14s %10s\n", "Shape", "cells", "BFS",
                "Boost", "", "backtracker, Y", "Kruskal, Y");
    double y = 0;
    for (int index = 0; index <= int(Shape::Weave); ++index) {
        const auto shape = Shape(index);
        Recipe recipe{shape == Shape::Square ? QSize(4096, 4096) : sizeToFill({2000, 2000}, shape)};
        recipe.setShape(shape, 70);
        Tally ours;
        Tally theirs;
        std::array<Tally, 2> generators;
        for (int round = 0; round < 3; ++round) {
            Maze maze;
            recipe.seed = randomSeed();
            for (const int row : {1, 0}) {
                recipe.generator = &allGenerators()[row];
                generators[row].add(
                    [&] { return (maze = generate(recipe)).grid().surfaceCount(); });
            }
            ours.add([&] { return solve(maze, allSolvers().front()).counters.visited; });
            const Peers peers(peerMazeOf(maze));
            theirs.add([&] { return peers.boost(PeerSearch::Bfs); });
        }
        y = shape == Shape::Square ? theirs.each() : y;
        std::printf("%-10s %9d %8.1f %8.1f %6.1fx %14.2f %10.2f\n", infoOf(shape).id,
                    recipe.grid().surfaceCount(), ours.each(), theirs.each(),
                    theirs.each() / ours.each(), generators[1].each() / y,
                    generators[0].each() / y);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc == 1 || argv[1] == std::string_view("shapes"))
        compareShapes();
    if (argc > 1 && argv[1] == std::string_view("shapes"))
        return 0;
    QList<QSize> sizes{{35, 25}, {1000, 1000}, {4096, 4096}, {20000, 200}};
    if (argc > 1)
        sizes.clear();
    for (const char *size : std::span(argv, argc).subspan(1))
        sizes.append(sizeFromText(QLatin1String(size)));

    for (const QSize size : std::as_const(sizes)) {
        std::printf("\n== %dx%d ==\n%-12s %-14s %8s %8s %7s %8s %7s   (ns a visited cell)\n",
                    size.width(), size.height(), "Maze", "Solver", "ours", "Boost", "", "LEMON",
                    "");
        const GeneratorInfo *kruskal = &generatorById(QStringLiteral("kruskal"));
        const double y = compareSolvers("kruskal", {size, kruskal});
        compareSolvers("backtracker", {size, &generatorById(QStringLiteral("backtracker"))});
        compareSolvers("loops", {size, kruskal, 0, 30});
        compareSolvers("terrain", {size, kruskal, 0, 30, 30});
        compareGenerators(size, y);
        std::fflush(stdout);
    }
}
