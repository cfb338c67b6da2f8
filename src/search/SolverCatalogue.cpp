#include "search/SolverCatalogue.h"

#include "core/Catalogue.h"
#include "search/BidirectionalSearch.h"
#include "search/DeadEndFill.h"
#include "search/FrontierSearch.h"
#include "search/Tremaux.h"
#include "search/WallFollower.h"

namespace {

template<typename Topology, typename Observer>
using Bfs = FrontierSearch<QueueFrontier, Topology, Observer>;
template<typename Topology, typename Observer>
using Dfs = FrontierSearch<StackFrontier, Topology, Observer>;
template<typename Topology, typename Observer>
using AStar = FrontierSearch<EstimateFrontier, Topology, Observer>;
template<typename Topology, typename Observer>
using Dijkstra = FrontierSearch<CostFrontier, Topology, Observer>;
template<typename Topology, typename Observer>
using Greedy = FrontierSearch<DistanceFrontier, Topology, Observer>;

using Guarantee = SolverInfo::Guarantee;
using Uses = SolverInfo::Uses;

template<template<typename, typename> class Algorithm, typename Observer>
std::unique_ptr<Solver> createSolver(const Maze &maze, NeighbourOrder order, Observer &observer)
{
    return withTopologyOf(maze.grid(), [&](auto topology) -> std::unique_ptr<Solver> {
        return std::make_unique<Algorithm<typename decltype(topology)::type, Observer>>(
            maze, order.on(maze.grid().sideCount()), observer);
    });
}

template<template<typename, typename> class Algorithm>
constexpr SolverInfo row(const char *id, const char *shortName, const char *name,
                         const char *method, Guarantee guarantee, Uses uses = Uses::Neither)
{
    return {id,
            shortName,
            name,
            method,
            guarantee,
            uses,
            [](const Maze &maze, NeighbourOrder order) -> std::unique_ptr<Solver> {
                static Unwatched nobody;
                return createSolver<Algorithm>(maze, order, nobody);
            },
            createSolver<Algorithm, Recording>};
}

constexpr std::array solverRows{
    row<Bfs>("bfs", QT_TRANSLATE_NOOP("Text", "BFS"),
             QT_TRANSLATE_NOOP("Text", "Breadth-first search"), QT_TRANSLATE_NOOP("Text", "queue"),
             Guarantee::FewestMoves),
    row<Dfs>("dfs", QT_TRANSLATE_NOOP("Text", "DFS"),
             QT_TRANSLATE_NOOP("Text", "Depth-first search"), QT_TRANSLATE_NOOP("Text", "stack"),
             Guarantee::SomeRoute),
    row<AStar>("astar", QT_TRANSLATE_NOOP("Text", "A*"), QT_TRANSLATE_NOOP("Text", "A* search"),
               QT_TRANSLATE_NOOP("Text", "lowest g + h"), Guarantee::LeastCost, Uses::Both),
    row<Dijkstra>("dijkstra", QT_TRANSLATE_NOOP("Text", "Dijkstra"),
                  QT_TRANSLATE_NOOP("Text", "Dijkstra's algorithm"),
                  QT_TRANSLATE_NOOP("Text", "lowest g"), Guarantee::LeastCost, Uses::Cost),
    row<Greedy>("greedy", QT_TRANSLATE_NOOP("Text", "Greedy"),
                QT_TRANSLATE_NOOP("Text", "Greedy best-first"),
                QT_TRANSLATE_NOOP("Text", "lowest h"), Guarantee::SomeRoute, Uses::Distance),
    row<BidirectionalSearch>("bidirectional", QT_TRANSLATE_NOOP("Text", "Bidirectional"),
                             QT_TRANSLATE_NOOP("Text", "Bidirectional BFS"),
                             QT_TRANSLATE_NOOP("Text", "two queues"), Guarantee::FewestMoves),
    row<WallFollower>("wall-follower", QT_TRANSLATE_NOOP("Text", "Wall follower"),
                      QT_TRANSLATE_NOOP("Text", "Wall follower"),
                      QT_TRANSLATE_NOOP("Text", "right hand"), Guarantee::None),
    row<Tremaux>("tremaux", QT_TRANSLATE_NOOP("Text", "Trémaux"),
                 QT_TRANSLATE_NOOP("Text", "Trémaux's algorithm"),
                 QT_TRANSLATE_NOOP("Text", "chalk marks"), Guarantee::SomeRoute),
    row<DeadEndFill>("dead-end-fill", QT_TRANSLATE_NOOP("Text", "Dead-end filling"),
                     QT_TRANSLATE_NOOP("Text", "Dead-end filling"),
                     QT_TRANSLATE_NOOP("Text", "from above"), Guarantee::FewestMoves),
};

} // namespace

QString SolverInfo::shortName() const
{
    return Text::tr(untranslatedShortName);
}

QString SolverInfo::name() const
{
    return Text::tr(untranslatedName);
}

QString SolverInfo::method() const
{
    return Text::tr(untranslatedMethod);
}

std::span<const SolverInfo> allSolvers()
{
    return solverRows;
}

const SolverInfo &solverById(const QString &id)
{
    return rowById(allSolvers(), id, Text::tr("There is no solver “%1”. The solvers are: %2."));
}
