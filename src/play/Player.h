#pragma once

#include "core/Route.h"
#include "timeline/SearchResult.h"

#include <QHash>

/// Someone on foot in a maze, and the way they have come.
class Player
{
public:
    explicit Player(const Maze &maze = {});

    Cell cell() const { return m_trail->end(); }
    QPoint position() const { return m_maze.grid().pointOf(cell()); }
    const Maze &maze() const { return m_maze; }
    /// Every move that was made and not taken back. It changes with the player.
    std::shared_ptr<const Route> trail() const { return m_trail; }
    /// The trail without the steps that were retraced.
    std::shared_ptr<const Route> path() const { return m_path; }
    qint64 moves() const { return m_trail->length(); }
    DirectionSet exits() const { return m_maze.exits(cell()); }
    bool hasFinished() const { return m_maze.isGoal(cell()); }
    bool hasVisited(Cell cell) const { return m_visits.contains(cell); }
    SearchResult result() const;

    /// Returns false at a wall, and after the finish.
    bool move(Direction direction);
    bool takeBack();

    /// The moves along a corridor, round its bends, to the next junction, dead end or goal.
    std::vector<Direction> runFrom(Direction direction) const;
    /// The moves to a cell in a straight open line, or else over the trail. None if there is no
    /// way.
    std::vector<Direction> wayTo(Cell target) const;

    /// The moves to a cell that is at most two away, as a pointer that traces cuts a corner.
    std::vector<Direction> stepsTo(Cell target) const;

private:
    void extendPath(Direction direction);
    std::vector<Direction> straightTo(Cell target) const;
    std::vector<Direction> overTrailTo(Cell target) const;

    Maze m_maze;
    std::shared_ptr<Route> m_trail;
    std::shared_ptr<Route> m_path;
    QHash<Cell, int> m_visits;
    qint64 m_cost = 0;
};
