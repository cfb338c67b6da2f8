#pragma once

#include "core/Route.h"
#include "generate/Recipe.h"

#include <QString>

#include <map>

// Slow, plain answers to check the product against. They share no code with it but Maze.

struct OracleSearch
{
    bool found = false;
    QList<QPoint> visited; ///< in the order of expansion
    qint64 peakFrontier = 1;
    std::string route;
};

/// The cell of the surface behind each side, by the definitions in docs/shapes.md.
std::map<Direction, Cell> definedNeighbours(const Grid &grid, Cell cell);

/// A search with one frontier, as the documentation words it. Settings may follow its id, but for
/// the order; a limit gives only the first round. `h` stands in for the heuristic.
OracleSearch oracleSearch(const Maze &maze, const QString &solver,
                          const std::string &order = "NESW", std::vector<double> h = {});

enum class Weigh { Moves, Cost };

/// The distance to each cell that can be reached, by relaxing until nothing changes.
std::map<Cell, qint64> oracleDistances(const Maze &maze, Cell from, Weigh weigh = Weigh::Moves);
/// The distance to the nearest goal.
std::optional<qint64> oracleBest(const Maze &maze, Weigh weigh = Weigh::Moves);

/// Both sides of each passage agree, and none leaves the grid or touches a solid cell.
bool isSound(const Maze &maze);
bool isSpanningTree(const Maze &maze);
/// The route starts at the start, keeps to passages, and ends at a goal.
bool solves(const Route &route, const Maze &maze);

/// A small maze with loops, terrain, solid cells, sealed regions and several goals, or some of
/// them.
Maze untidyMaze(quint32 seed);
/// A small maze of any shape, which may have loops, terrain and several goals, or no route.
Maze untidyShapedMaze(quint32 seed);
/// Kruskal on a shape of that width, or with so many rings.
Recipe shapedRecipe(Shape shape, int side, quint64 seed = 0);
