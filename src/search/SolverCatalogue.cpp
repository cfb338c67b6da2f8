#include "search/SolverCatalogue.h"

#include "core/Catalogue.h"
#include "search/BidirectionalSearch.h"
#include "search/BoundedSearch.h"
#include "search/DeadEndFill.h"
#include "search/FrontierSearch.h"
#include "search/Tremaux.h"
#include "search/WallFollower.h"
#include "search/frontiers/HeapFrontier.h"

namespace {

constexpr std::array solverRows{
    SolverInfo{"bfs", QT_TRANSLATE_NOOP("Text", "BFS"),
               QT_TRANSLATE_NOOP("Text", "Breadth-first search"),
               QT_TRANSLATE_NOOP("Text", "queue"), SolverInfo::Kind::BreadthFirst,
               SolverInfo::Guarantee::FewestMoves},
    SolverInfo{"dfs", QT_TRANSLATE_NOOP("Text", "DFS"),
               QT_TRANSLATE_NOOP("Text", "Depth-first search"), QT_TRANSLATE_NOOP("Text", "stack"),
               SolverInfo::Kind::DepthFirst, SolverInfo::Guarantee::SomeRoute},
    SolverInfo{"astar", QT_TRANSLATE_NOOP("Text", "A*"), QT_TRANSLATE_NOOP("Text", "A* search"),
               QT_TRANSLATE_NOOP("Text", "lowest g + h"), SolverInfo::Kind::AStar,
               SolverInfo::Guarantee::LeastCost},
    SolverInfo{"dijkstra", QT_TRANSLATE_NOOP("Text", "Dijkstra"),
               QT_TRANSLATE_NOOP("Text", "Dijkstra's algorithm"),
               QT_TRANSLATE_NOOP("Text", "lowest g"), SolverInfo::Kind::UniformCost,
               SolverInfo::Guarantee::LeastCost},
    SolverInfo{"greedy", QT_TRANSLATE_NOOP("Text", "Greedy"),
               QT_TRANSLATE_NOOP("Text", "Greedy best-first"),
               QT_TRANSLATE_NOOP("Text", "lowest h"), SolverInfo::Kind::Greedy,
               SolverInfo::Guarantee::SomeRoute},
    SolverInfo{"bidirectional", QT_TRANSLATE_NOOP("Text", "Bidirectional"),
               QT_TRANSLATE_NOOP("Text", "Bidirectional BFS"),
               QT_TRANSLATE_NOOP("Text", "two queues"), SolverInfo::Kind::Bidirectional,
               SolverInfo::Guarantee::FewestMoves},
    SolverInfo{"wall-follower", QT_TRANSLATE_NOOP("Text", "Wall follower"),
               QT_TRANSLATE_NOOP("Text", "Wall follower"), QT_TRANSLATE_NOOP("Text", "right hand"),
               SolverInfo::Kind::WallFollower, SolverInfo::Guarantee::None},
    SolverInfo{"tremaux", QT_TRANSLATE_NOOP("Text", "Trémaux"),
               QT_TRANSLATE_NOOP("Text", "Trémaux's algorithm"),
               QT_TRANSLATE_NOOP("Text", "chalk marks"), SolverInfo::Kind::Tremaux,
               SolverInfo::Guarantee::SomeRoute},
    SolverInfo{"dead-end-fill", QT_TRANSLATE_NOOP("Text", "Dead-end filling"),
               QT_TRANSLATE_NOOP("Text", "Dead-end filling"),
               QT_TRANSLATE_NOOP("Text", "from above"), SolverInfo::Kind::DeadEndFill,
               SolverInfo::Guarantee::FewestMoves},
    SolverInfo{"ucs", QT_TRANSLATE_NOOP("Text", "UCS"),
               QT_TRANSLATE_NOOP("Text", "Uniform-cost search"),
               QT_TRANSLATE_NOOP("Text", "lowest g"), SolverInfo::Kind::UniformCost,
               SolverInfo::Guarantee::LeastCost},
    SolverInfo{"iddfs", QT_TRANSLATE_NOOP("Text", "IDDFS"),
               QT_TRANSLATE_NOOP("Text", "Iterative deepening"),
               QT_TRANSLATE_NOOP("Text", "stack, rising limit"),
               SolverInfo::Kind::IterativeDeepening, SolverInfo::Guarantee::FewestMoves},
    SolverInfo{"idastar", QT_TRANSLATE_NOOP("Text", "IDA*"),
               QT_TRANSLATE_NOOP("Text", "IDA* search"),
               QT_TRANSLATE_NOOP("Text", "stack, rising limit on f"), SolverInfo::Kind::IdaStar,
               SolverInfo::Guarantee::LeastCost},
};

template<typename Topology, typename Observer>
std::unique_ptr<Solver> createOn(SolverInfo::Kind kind, const Maze &maze,
                                 const SolverSettings &settings, Observer &observer)
{
    const auto make = [&]<typename Algorithm>(std::type_identity<Algorithm>) {
        return std::unique_ptr<Solver>(std::make_unique<Algorithm>(maze, settings, observer));
    };
    const auto withFrontier = [&]<typename Frontier>(std::type_identity<Frontier>) {
        return make(std::type_identity<FrontierSearch<Frontier, Topology, Observer>>());
    };
    using std::type_identity;
    // Buckets are quicker than a heap, but have only the usual tie rule and whole priorities.
    const bool needsHeap = settings != SolverSettings{settings.order};
    switch (kind) {
    case SolverInfo::Kind::BreadthFirst:
        return withFrontier(type_identity<QueueFrontier<Topology>>());
    case SolverInfo::Kind::DepthFirst:
        return settings.limit
                   ? make(type_identity<BoundedSearch<Bound::FixedMoves, Topology, Observer>>())
                   : withFrontier(type_identity<StackFrontier<Topology>>());
    case SolverInfo::Kind::AStar:
        return needsHeap ? withFrontier(type_identity<HeapFrontier<Topology, Terms::Both>>())
                         : withFrontier(type_identity<EstimateFrontier<Topology>>());
    case SolverInfo::Kind::UniformCost:
        return needsHeap ? withFrontier(type_identity<HeapFrontier<Topology, Terms::G>>())
                         : withFrontier(type_identity<CostFrontier<Topology>>());
    case SolverInfo::Kind::Greedy:
        return needsHeap ? withFrontier(type_identity<HeapFrontier<Topology, Terms::H>>())
                         : withFrontier(type_identity<DistanceFrontier<Topology>>());
    case SolverInfo::Kind::Bidirectional:
        return make(type_identity<BidirectionalSearch<Topology, Observer>>());
    case SolverInfo::Kind::WallFollower:
        return make(type_identity<WallFollower<Topology, Observer>>());
    case SolverInfo::Kind::Tremaux:
        return make(type_identity<Tremaux<Topology, Observer>>());
    case SolverInfo::Kind::DeadEndFill:
        return make(type_identity<DeadEndFill<Topology, Observer>>());
    case SolverInfo::Kind::IterativeDeepening:
        return make(type_identity<BoundedSearch<Bound::RisingMoves, Topology, Observer>>());
    case SolverInfo::Kind::IdaStar:
        return make(type_identity<BoundedSearch<Bound::RisingEstimate, Topology, Observer>>());
    }
    Q_UNREACHABLE();
}

template<typename Observer>
std::unique_ptr<Solver> createSolver(const SolverInfo &info, const Maze &maze,
                                     const SolverSettings &settings, Observer &observer)
{
    info.requireFit(maze.freeCells());
    return withTopologyOf(maze.grid(), [&](auto topology) {
        return createOn<typename decltype(topology)::type>(info.kind, maze, settings, observer);
    });
}

} // namespace

std::unique_ptr<Solver> SolverInfo::create(const Maze &maze, const SolverSettings &settings) const
{
    static Unwatched nobody;
    return createSolver(*this, maze, settings, nobody);
}

std::unique_ptr<Solver> SolverInfo::createWatched(const Maze &maze, const SolverSettings &settings,
                                                  Recording &recording) const
{
    return createSolver(*this, maze, settings, recording);
}

void SolverInfo::requireFit(qint64 cells) const
{
    if (worksInRounds() && cells > mostCellsForRounds)
        throw Error(Text::tr("%1 starts again for each round, so it is limited to %2 cells.")
                        .arg(shortName(), Text::number(mostCellsForRounds)));
}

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
