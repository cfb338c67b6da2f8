#include "support/Oracle.h"

#include "generate/Recipe.h"

#include <QRandomGenerator>

#include <set>

namespace {

struct Waiting
{
    QPoint point;
    qint64 cost;
    std::string route;
};

qint64 manhattan(const Maze &maze, QPoint point)
{
    qint64 best = std::numeric_limits<qint64>::max();
    const int width = maze.grid().width();
    for (const Cell goal : maze.goals())
        best = std::min<qint64>(best, std::abs(goal % width - point.x())
                                          + std::abs(goal / width - point.y()));
    return best;
}

} // namespace

OracleSearch oracleSearch(const Maze &maze, const QString &solver, const std::string &order)
{
    const Grid &grid = maze.grid();
    const bool newestFirst = solver == "dfs" || solver == "astar" || solver == "greedy";
    const bool addsAgain = solver == "dfs" || solver == "astar" || solver == "dijkstra";
    const auto key = [&](const Waiting &entry) {
        return (solver == "astar" || solver == "dijkstra" ? entry.cost : 0)
               + (solver == "astar" || solver == "greedy" ? manhattan(maze, entry.point) : 0);
    };

    OracleSearch result;
    std::vector<Waiting> waiting{{grid.pointOf(maze.start()), 0, {}}};
    std::set<Cell> found{maze.start()};
    std::set<Cell> closed;
    while (!waiting.empty()) {
        const auto best =
            std::min_element(waiting.begin(), waiting.end(),
                             [&](const Waiting &a, const Waiting &b) { return key(a) < key(b); });
        const Waiting here = *best;
        waiting.erase(best);
        const Cell cell = grid.cellAt(here.point);
        if (!closed.insert(cell).second)
            continue;
        result.visited.append(here.point);
        if (maze.goals().contains(cell)) {
            result.found = true;
            result.route = here.route;
            break;
        }
        std::vector<Waiting> neighbours;
        for (const char letter : order) {
            const Direction direction = *directionFromLetter(letter);
            const QPoint next = here.point + stepOf(direction);
            if (!maze.exits(cell).contains(direction) || closed.contains(grid.cellAt(next)))
                continue;
            if (found.insert(grid.cellAt(next)).second || addsAgain)
                neighbours.push_back(
                    {next, here.cost + maze.cost(grid.cellAt(next)), here.route + letter});
        }
        waiting.insert(newestFirst ? waiting.begin() : waiting.end(), neighbours.begin(),
                       neighbours.end());
        result.peakFrontier = std::max(result.peakFrontier, qint64(found.size() - closed.size()));
    }
    return result;
}

std::map<Cell, qint64> oracleDistances(const Maze &maze, Cell from, Weigh weigh)
{
    std::map<Cell, qint64> distances{{from, 0}};
    for (std::set<Cell> changed{from}; !changed.empty();) {
        const Cell cell = changed.extract(changed.begin()).value();
        for (const Direction direction : maze.exits(cell)) {
            const Cell next = maze.grid().neighbour(cell, direction);
            const qint64 distance = distances[cell] + (weigh == Weigh::Cost ? maze.cost(next) : 1);
            if (!distances.contains(next) || distance < distances[next]) {
                distances[next] = distance;
                changed.insert(next);
            }
        }
    }
    return distances;
}

std::optional<qint64> oracleBest(const Maze &maze, Weigh weigh)
{
    std::optional<qint64> best;
    for (const auto &[cell, distance] : oracleDistances(maze, maze.start(), weigh)) {
        if (maze.goals().contains(cell))
            best = std::min(distance, best.value_or(distance));
    }
    return best;
}

bool isSound(const Maze &maze)
{
    const Grid &grid = maze.grid();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        for (const Direction direction : maze.exits(cell)) {
            const QPoint next =
                QPoint(cell % grid.width(), cell / grid.width()) + stepOf(direction);
            if (maze.isSolid(cell) || !grid.contains(next)
                || !maze.exits(grid.cellAt(next)).contains(opposite(direction)))
                return false;
        }
    }
    const auto isFree = [&](Cell cell) {
        return cell >= 0 && cell < grid.cellCount() && !maze.isSolid(cell);
    };
    return isFree(maze.start()) && !maze.goals().isEmpty()
           && std::all_of(maze.goals().begin(), maze.goals().end(), isFree);
}

bool isSpanningTree(const Maze &maze)
{
    qint64 sides = 0;
    for (const CellData data : maze.cellData())
        sides += std::popcount(data.exits().bits());
    const qint64 cells = maze.grid().cellCount();
    return isSound(maze) && sides == 2 * (cells - 1)
           && qint64(oracleDistances(maze, 0).size()) == cells;
}

bool solves(const Route &route, const Maze &maze)
{
    Cell cell = maze.grid().cellAt(route.start());
    if (cell != maze.start())
        return false;
    for (const Direction move : route.moves()) {
        if (!maze.exits(cell).contains(move))
            return false;
        cell = maze.grid().neighbour(cell, move);
    }
    return maze.goals().contains(cell) && maze.grid().cellAt(route.end()) == cell;
}

Maze untidyMaze(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto sometimes = [&](int most) {
        return random.bounded(2) == 0 ? 0 : random.bounded(most + 1);
    };
    Recipe recipe;
    recipe.size = {random.bounded(1, 15), random.bounded(1, 12)};
    recipe.generator = &allGenerators()[random.bounded(int(allGenerators().size()))];
    recipe.seed = seed;
    recipe.loops = sometimes(100);
    recipe.terrain = sometimes(80);
    Maze maze = generate(recipe);

    const Grid grid = maze.grid();
    const auto anyCell = [&] { return random.bounded(grid.cellCount()); };
    QList<Cell> goals{anyCell()};
    for (int more = sometimes(sometimes(14)); more > 0; --more)
        goals.append(anyCell());
    maze.setGoals(goals);
    maze.setStart(anyCell());

    const int openShare = random.bounded(101);
    for (int changes = sometimes(2 * grid.cellCount()); changes > 0; --changes) {
        const Cell cell = anyCell();
        const auto side = Direction(random.bounded(4));
        if (grid.inward(grid.pointOf(cell)).contains(side))
            maze.setPassage(cell, side, random.bounded(100) < openShare);
    }
    for (int solids = sometimes(grid.cellCount() / 6); solids > 0; --solids) {
        const Cell cell = anyCell();
        if (cell == maze.start() || maze.isGoal(cell))
            continue;
        for (const Direction side : maze.exits(cell))
            maze.setPassage(cell, side, false);
        maze.setCost(cell, CellData::solidCost);
    }
    return maze;
}
