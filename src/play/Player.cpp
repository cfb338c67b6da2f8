#include "play/Player.h"

#include <QQueue>

Player::Player(const Maze &maze)
    : m_maze(maze)
    , m_trail(std::make_shared<Route>(maze, maze.start()))
    , m_path(std::make_shared<Route>(maze, maze.start()))
    , m_visits{{maze.start(), 1}}
{
}

SearchResult Player::result() const
{
    using State = SearchResult::State;
    SearchResult result;
    result.state = hasFinished() ? State::Finished : moves() > 0 ? State::Walking : State::Ready;
    result.steps = moves();
    result.counters.visited = m_visits.size();
    result.explored = double(m_visits.size()) / m_maze.freeCells();
    result.moves = moves();
    result.cost = m_cost;
    return result;
}

bool Player::move(Direction direction)
{
    if (hasFinished() || !m_maze.exits(cell()).contains(direction))
        return false;
    extendPath(direction);
    m_trail->append(m_maze, direction);
    ++m_visits[cell()];
    m_cost += m_maze.cost(cell());
    return true;
}

bool Player::takeBack()
{
    if (moves() == 0 || hasFinished())
        return false;
    m_cost -= m_maze.cost(cell());
    if (--m_visits[cell()] == 0)
        m_visits.remove(cell());
    const Direction last = m_trail->moves().back();
    m_trail->removeLast(m_maze);
    extendPath(m_maze.grid().wayBack(cell(), last));
    return true;
}

void Player::extendPath(Direction direction)
{
    const Cell next = m_maze.neighbour(m_path->end(), direction);
    if (m_path->length() > 0
        && m_maze.grid().wayBack(m_path->end(), direction) == m_path->moves().back()
        && m_path->cellAfter(m_maze, m_path->length() - 1) == next)
        m_path->removeLast(m_maze);
    else
        m_path->append(m_maze, direction);
}

std::vector<Direction> Player::stepsTo(Cell target) const
{
    const auto isTarget = [&](Cell each) { return m_maze.grid().surfaceOf(each) == target; };
    std::vector<Direction> way;
    for (const Direction first : isTarget(cell()) ? DirectionSet() : exits()) {
        const Cell next = m_maze.neighbour(cell(), first);
        if (isTarget(next))
            return {first};
        for (const Direction second : m_maze.exits(next)) {
            if (way.empty() && isTarget(m_maze.neighbour(next, second)))
                way = {first, second};
        }
    }
    return way;
}

std::vector<Direction> Player::runFrom(Direction direction) const
{
    std::vector<Direction> way;
    Cell at = cell();
    for (DirectionSet onward = m_maze.exits(at) & direction; onward.count() == 1;) {
        way.push_back(onward.first());
        const Direction back = m_maze.grid().wayBack(at, way.back());
        at = m_maze.neighbour(at, way.back());
        if (m_maze.isGoal(at) || at == cell())
            break;
        onward = m_maze.exits(at) - back;
    }
    return way;
}

std::vector<Direction> Player::wayTo(Cell target) const
{
    std::vector<Direction> way = straightTo(target);
    return way.empty() && hasVisited(target) ? overTrailTo(target) : way;
}

std::vector<Direction> Player::straightTo(Cell target) const
{
    for (const Direction direction : exits()) {
        std::vector<Direction> way;
        for (const auto &[move, at] : m_maze.lineFrom(cell(), direction)) {
            way.push_back(move);
            if (at == target)
                return way;
        }
    }
    return {};
}

// Spreads from the target over the trail alone, so the cost goes by the trail and not the maze.
std::vector<Direction> Player::overTrailTo(Cell target) const
{
    const Grid &grid = m_maze.grid();
    QHash<Cell, Direction> toward{{target, Direction::North}};
    QQueue<Cell> waiting;
    waiting.enqueue(target);
    while (!toward.contains(cell())) {
        const Cell at = waiting.dequeue();
        for (const Direction direction : m_maze.exits(at)) {
            const Cell next = m_maze.neighbour(at, direction);
            if (hasVisited(next) && !toward.contains(next)) {
                toward.insert(next, grid.wayBack(at, direction));
                waiting.enqueue(next);
            }
        }
    }
    std::vector<Direction> way;
    for (Cell at = cell(); at != target; at = m_maze.neighbour(at, way.back()))
        way.push_back(toward[at]);
    return way;
}
