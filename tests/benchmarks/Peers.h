#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

/// A maze as a general graph library wants it.
struct PeerMaze
{
    int width = 0;
    int start = 0;
    int goal = 0;
    std::vector<std::pair<int, int>> arcs; ///< both ways, sorted by their source
    std::vector<std::uint8_t> costs;       ///< of entering each cell
};

enum class PeerSearch { Bfs, Dfs, AStar, Dijkstra, Greedy };

/// Boost.Graph and LEMON as an expert would use them: on compressed graphs that are built before
/// the clock starts, recording parents, and stopping at the goal.
class Peers
{
public:
    explicit Peers(const PeerMaze &maze);
    ~Peers();
    Peers(const Peers &) = delete;
    Peers &operator=(const Peers &) = delete;

    // Each returns the number of cells that it visited.
    long boost(PeerSearch search) const;
    /// LEMON has no A* and no greedy search; for those it returns 0.
    long lemon(PeerSearch search) const;

private:
    struct Graphs;
    std::unique_ptr<Graphs> m_graphs;
};

/// Builds a grid with random weights. Calling the result runs LEMON's Kruskal on it.
std::function<void()> lemonKruskal(int width, int height, unsigned seed);
