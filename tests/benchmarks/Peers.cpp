#include "Peers.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <lemon/bfs.h>
#include <lemon/dfs.h>
#include <lemon/dijkstra.h>
#include <lemon/kruskal.h>
#include <lemon/smart_graph.h>
#include <lemon/static_graph.h>

#include <random>

namespace {

using Csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, std::uint32_t, std::uint32_t>;
using Vertex = Csr::vertex_descriptor;

struct ReachedGoal
{};

/// Counts vertices at `Event`. Throwing is Boost's only way to stop early.
template<typename Event>
struct GoalWatch : boost::base_visitor<GoalWatch<Event>>
{
    using event_filter = Event;
    Vertex goal;
    long *visited;

    void operator()(Vertex vertex, const Csr & /*graph*/) const
    {
        ++*visited;
        if (vertex == goal)
            throw ReachedGoal();
    }
};

struct EntryCost
{
    using Key = lemon::StaticDigraph::Arc;
    using Value = int;
    const lemon::StaticDigraph &graph;
    const std::vector<std::uint8_t> &costs;

    int operator[](Key arc) const { return costs[lemon::StaticDigraph::id(graph.target(arc))]; }
};

} // namespace

struct Peers::Graphs
{
    PeerMaze maze;
    Csr csr;
    lemon::StaticDigraph digraph;
};

Peers::Peers(const PeerMaze &maze)
    : m_graphs(new Graphs{
        maze,
        Csr(boost::edges_are_sorted, maze.arcs.begin(), maze.arcs.end(), maze.costs.size()),
        {}})
{
    m_graphs->digraph.build(int(maze.costs.size()), maze.arcs.begin(), maze.arcs.end());
}

Peers::~Peers() = default;

long Peers::boost(PeerSearch search) const
{
    const Csr &graph = m_graphs->csr;
    const PeerMaze &maze = m_graphs->maze;
    const std::size_t count = maze.costs.size();
    long visited = 0;
    std::vector<Vertex> parents(count);
    std::vector<std::uint8_t> colours(count);
    const auto start = Vertex(maze.start);
    const GoalWatch<boost::on_examine_vertex> onExamine{{}, Vertex(maze.goal), &visited};
    const GoalWatch<boost::on_discover_vertex> onDiscover{{}, Vertex(maze.goal), &visited};
    const auto record = boost::record_predecessors(parents.data(), boost::on_tree_edge());
    const int scale = search == PeerSearch::Greedy ? 0 : 1;
    const auto weights = boost::make_function_property_map<Csr::edge_descriptor>(
        [&](Csr::edge_descriptor arc) { return scale * maze.costs[boost::target(arc, graph)]; });
    const auto distance = [&](Vertex vertex) {
        return std::abs(int(vertex) % maze.width - maze.goal % maze.width)
               + std::abs(int(vertex) / maze.width - maze.goal / maze.width);
    };
    boost::two_bit_color_map<boost::typed_identity_property_map<Vertex>> twoBits(count);
    try {
        if (search == PeerSearch::Bfs) {
            boost::queue<Vertex> queue;
            boost::breadth_first_visit(graph, start, queue,
                                       boost::make_bfs_visitor(std::make_pair(onExamine, record)),
                                       twoBits);
        } else if (search == PeerSearch::Dfs) {
            boost::depth_first_visit(
                graph, start, boost::make_dfs_visitor(std::make_pair(onDiscover, record)), twoBits);
        } else if (search == PeerSearch::Dijkstra) {
            std::vector<int> distances(count);
            boost::dijkstra_shortest_paths_no_color_map(
                graph, start,
                boost::predecessor_map(parents.data())
                    .distance_map(distances.data())
                    .weight_map(weights)
                    .visitor(boost::make_dijkstra_visitor(onExamine)));
        } else {
            std::vector<int> distances(count);
            std::vector<int> ranks(count);
            boost::astar_search(graph, start, distance,
                                boost::predecessor_map(parents.data())
                                    .distance_map(distances.data())
                                    .rank_map(ranks.data())
                                    .color_map(twoBits)
                                    .weight_map(weights)
                                    .visitor(boost::make_astar_visitor(onExamine)));
        }
    } catch (const ReachedGoal &) {
    }
    return visited;
}

long Peers::lemon(PeerSearch search) const
{
    const lemon::StaticDigraph &graph = m_graphs->digraph;
    const auto start = lemon::StaticDigraph::node(m_graphs->maze.start);
    const auto goal = lemon::StaticDigraph::node(m_graphs->maze.goal);
    long visited = 1;
    const auto begin = [&](auto &algorithm) {
        algorithm.init();
        algorithm.addSource(start);
    };
    if (search == PeerSearch::Bfs) {
        lemon::Bfs<lemon::StaticDigraph> bfs(graph);
        for (begin(bfs); bfs.processNextNode() != goal;)
            ++visited;
    } else if (search == PeerSearch::Dfs) {
        lemon::Dfs<lemon::StaticDigraph> dfs(graph);
        for (begin(dfs); !dfs.reached(goal); dfs.processNextArc())
            visited += long(!dfs.reached(graph.target(dfs.nextArc())));
    } else if (search == PeerSearch::Dijkstra) {
        const EntryCost costs{graph, m_graphs->maze.costs};
        lemon::Dijkstra<lemon::StaticDigraph, EntryCost> dijkstra(graph, costs);
        for (begin(dijkstra); dijkstra.processNextNode() != goal;)
            ++visited;
    } else {
        return 0;
    }
    return visited;
}

std::function<void()> lemonKruskal(int width, int height, unsigned seed)
{
    using Graph = lemon::SmartGraph;
    const auto graph = std::make_shared<Graph>();
    for (int cell = 0; cell < width * height; ++cell) {
        const Graph::Node node = graph->addNode();
        if (cell % width > 0)
            graph->addEdge(Graph::nodeFromId(cell - 1), node);
        if (cell >= width)
            graph->addEdge(Graph::nodeFromId(cell - width), node);
    }
    return [graph, random = std::mt19937(seed)]() mutable {
        Graph::EdgeMap<unsigned> weights(*graph);
        for (Graph::EdgeIt edge(*graph); edge != lemon::INVALID; ++edge)
            weights[edge] = random();
        Graph::EdgeMap<bool> tree(*graph);
        lemon::kruskal(*graph, weights, tree);
    };
}
