#include "support/Oracle.h"

#include "generate/Recipe.h"

#include <QRandomGenerator>

#include <set>

namespace {

struct Waiting
{
    Cell cell;
    qint64 cost;
    std::string route;
};

/// The moves from each cell to the nearest goal if there were no walls, or another heuristic.
std::vector<double> estimatesOf(const Maze &maze, const QString &heuristic)
{
    const Grid &grid = maze.grid();
    std::vector<double> best(grid.cellCount(), heuristic == "zero" ? 0 : 1e9);
    const Maze open = Maze::empty(grid);
    for (const Cell goal : maze.goals()) {
        for (const auto &[cell, moves] : oracleDistances(open, goal)) {
            const QPoint gap = grid.pointOf(cell) - grid.pointOf(goal);
            best[cell] = std::min(best[cell], heuristic == "euclidean"
                                                  ? std::sqrt(QPoint::dotProduct(gap, gap))
                                                  : double(moves));
        }
    }
    for (Cell cell = grid.surfaceCount(); cell < grid.cellCount(); ++cell)
        best[cell] = best[cell - grid.surfaceCount()];
    return best;
}

struct Habits
{
    bool newestFirst;
    bool addsAgain;
    bool testsOnFinding;
    std::function<double(const Waiting &)> key;
    std::function<bool(const Waiting &)> admits = [](const Waiting &) { return true; };
};

void searchOnce(const Maze &maze, const std::string &order, const Habits &habits,
                OracleSearch &result)
{
    std::vector<Waiting> waiting{{maze.start(), 0, {}}};
    std::set<Cell> found{maze.start()};
    std::set<Cell> closed;
    const auto reaches = [&](const Waiting &entry) {
        result.route = entry.route;
        return result.found = maze.goals().contains(entry.cell);
    };
    while (!waiting.empty()) {
        const auto best = std::min_element(
            waiting.begin(), waiting.end(),
            [&](const Waiting &a, const Waiting &b) { return habits.key(a) < habits.key(b); });
        const Waiting here = *best;
        waiting.erase(best);
        if (!closed.insert(here.cell).second)
            continue;
        result.visited.append(maze.grid().pointOf(here.cell));
        if (reaches(here))
            return;
        std::vector<Waiting> neighbours;
        for (const char letter : order) {
            const Direction direction = *directionFromLetter(letter, int(order.size()));
            if (!maze.exits(here.cell).contains(direction))
                continue;
            const Cell cell = maze.neighbour(here.cell, direction);
            const Waiting next{cell, here.cost + maze.cost(cell), here.route + letter};
            if (!closed.contains(cell) && habits.admits(next)
                && (found.insert(cell).second || habits.addsAgain))
                neighbours.push_back(next);
        }
        waiting.insert(habits.newestFirst ? waiting.begin() : waiting.end(), neighbours.begin(),
                       neighbours.end());
        result.peakFrontier = std::max(result.peakFrontier, qint64(found.size() - closed.size()));
        if (habits.testsOnFinding && std::any_of(neighbours.begin(), neighbours.end(), reaches))
            return;
    }
}

/// A round for each value that g + h takes, which follows only best ways up to that value.
void searchInRounds(const Maze &maze, const std::string &order, Habits habits, Weigh weigh,
                    const std::vector<double> &h, OracleSearch &result)
{
    const std::map<Cell, qint64> least = oracleDistances(maze, maze.start(), weigh);
    std::set<double> bounds;
    for (const auto &[cell, g] : least)
        bounds.insert(double(g) + h[cell]);
    for (auto bound = bounds.begin(); bound != bounds.end() && !result.found; ++bound) {
        habits.admits = [&](const Waiting &entry) {
            const qint64 g = weigh == Weigh::Cost ? entry.cost : qint64(entry.route.size());
            return g == least.at(entry.cell) && double(g) + h[entry.cell] <= *bound;
        };
        searchOnce(maze, order, habits, result);
    }
}

} // namespace

std::map<Direction, Cell> definedNeighbours(const Grid &grid, Cell cell)
{
    const int width = grid.width();
    const auto lengthOf = [&](int y) {
        if (grid.shape() == Shape::Circle)
            return y < 0 || y > grid.height() ? 0
                   : y == 0                   ? 1
                                              : 4 * int(std::bit_ceil(unsigned(y)));
        return y < 0 || y >= grid.height() ? 0
                                           : width - (grid.shape() == Shape::Hexagon ? y % 2 : 0);
    };
    int x = cell % grid.surfaceCount();
    int y = 0;
    for (; x >= lengthOf(y); ++y)
        x -= lengthOf(y);
    const int rowStart = cell % grid.surfaceCount() - x;
    const QPoint none(-1, 0);
    QList<QPoint> points{{x, -1}, {x + 1, 0}, {x, 1}, {x - 1, 0}};
    if (grid.shape() == Shape::Triangle)
        points[(x + y) % 2 == 0 ? 0 : 2] = none;
    if (const int right = x + y % 2; grid.shape() == Shape::Hexagon)
        points = {{right, -1}, {x + 1, 0}, {right, 1}, {right - 1, 1}, {x - 1, 0}, {right - 1, -1}};
    if (const int length = lengthOf(y); grid.shape() == Shape::Circle) {
        const bool splits = lengthOf(y + 1) > length;
        points = {{splits ? 2 * x : x, 1},
                  splits ? QPoint(2 * x + 1, 1) : none,
                  {(x + 1) % length, 0},
                  {x * lengthOf(y - 1) / length, -1},
                  {(x + length - 1) % length, 0}};
        if (y == 0)
            points = {{0, 1}, {1, 1}, {2, 1}, {3, 1}};
    }
    std::map<Direction, Cell> neighbours;
    for (int side = 0; side < points.size(); ++side) {
        const int down = points[side].y();
        if (points[side].x() >= 0 && points[side].x() < lengthOf(y + down))
            neighbours[Direction(side)] = rowStart + points[side].x()
                                          + (down > 0   ? lengthOf(y)
                                             : down < 0 ? -lengthOf(y - 1)
                                                        : 0);
    }
    return neighbours;
}

OracleSearch oracleSearch(const Maze &maze, const QString &solver, const std::string &order,
                          std::vector<double> h)
{
    const QString id = solver.section(':', 0, 0).replace("ucs", "dijkstra");
    QMap<QString, QString> settings;
    for (const QString &part : solver.split(':').mid(1))
        settings[part.section('=', 0, 0)] = part.section('=', 1);
    const bool estimates = id == "astar" || id == "greedy" || id == "idastar";
    if (h.empty())
        h = estimates ? estimatesOf(maze, settings["heuristic"])
                      : std::vector<double>(maze.grid().cellCount());
    const int gShare = id == "astar" || id == "dijkstra" ? 10 : 0;
    const int hShare = id == "idastar" ? 0 : qRound(10 * settings.value("weight", "1").toDouble());

    Habits habits{
        settings.contains("ties") ? settings["ties"] == "newest" : id != "bfs" && id != "dijkstra",
        id != "bfs" && id != "greedy" && settings["mark"] != "found", settings["goal"] == "found",
        [&](const Waiting &entry) { return double(gShare * entry.cost) + hShare * h[entry.cell]; }};
    if (settings.contains("limit"))
        habits.admits = [limit = settings["limit"].toUInt()](const Waiting &entry) {
            return entry.route.size() <= limit;
        };
    OracleSearch result;
    if (id == "iddfs" || id == "idastar")
        searchInRounds(maze, order, habits, estimates ? Weigh::Cost : Weigh::Moves, h, result);
    else
        searchOnce(maze, order, habits, result);
    return result;
}

std::map<Cell, qint64> oracleDistances(const Maze &maze, Cell from, Weigh weigh)
{
    std::map<Cell, qint64> distances{{from, 0}};
    for (std::set<Cell> changed{from}; !changed.empty();) {
        const Cell cell = changed.extract(changed.begin()).value();
        for (const Direction direction : maze.exits(cell)) {
            const Cell next = maze.neighbour(cell, direction);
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
            const std::map<Direction, Cell> defined = definedNeighbours(grid, cell);
            if (maze.isSolid(cell) || !defined.contains(direction))
                return false;
            const Cell next = maze.neighbour(cell, direction);
            bool leadsBack = false;
            for (const Direction back : maze.exits(next))
                leadsBack = leadsBack || maze.neighbour(next, back) == cell;
            if (!leadsBack || next % grid.surfaceCount() != defined.at(direction))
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
    for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
        sides += std::popcount(maze.exits(cell).bits());
    const qint64 cells = maze.isOutlined() ? maze.freeCells() : maze.grid().cellCount();
    return isSound(maze) && sides == 2 * (cells - 1)
           && qint64(oracleDistances(maze, maze.start()).size()) == cells;
}

bool solves(const Route &route, const Maze &maze)
{
    Cell cell = route.start();
    if (cell != maze.start())
        return false;
    for (const Direction move : route.moves()) {
        if (!maze.exits(cell).contains(move))
            return false;
        cell = maze.neighbour(cell, move);
    }
    return maze.goals().contains(cell) && route.end() == cell;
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

Maze untidyShapedMaze(quint32 seed)
{
    const auto shape = Shape(seed % 5);
    if (shape == Shape::Square)
        return untidyMaze(seed);
    QRandomGenerator random(seed);
    Recipe recipe = shapedRecipe(
        shape, shape == Shape::Circle ? random.bounded(1, 5) : random.bounded(3, 9), seed);
    recipe.loops = 50 * random.bounded(3);
    recipe.terrain = 40 * random.bounded(2);
    Maze maze = generate(recipe);
    const auto anyCell = [&] { return random.bounded(maze.grid().surfaceCount()); };
    maze.setStart(anyCell());
    maze.setGoals(random.bounded(4) == 0 ? QList{anyCell(), anyCell(), anyCell()}
                                         : QList{anyCell()});
    if (shape != Shape::Weave && random.bounded(6) == 0) {
        const Cell cut = anyCell();
        for (const Direction side : maze.exits(cut))
            maze.setPassage(cut, side, false);
    }
    return maze;
}

Recipe shapedRecipe(Shape shape, int side, quint64 seed)
{
    Recipe recipe{
        {side, shape == Shape::Circle ? side : (side * 3 + 3) / 4}, &allGenerators().front(), seed};
    recipe.setShape(shape, 80);
    return recipe;
}
