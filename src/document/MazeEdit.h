#pragma once

#include "generate/Recipe.h"

#include <QHash>

/// One stroke of editing: it changes a maze, and keeps only what it takes to change it back.
/// Each change leaves the maze sound, and returns whether it did anything.
class MazeEdit
{
public:
    explicit MazeEdit(Maze &maze)
        : m_maze(&maze)
        , m_start(maze.start())
        , m_goals(maze.goals())
    {
    }

    /// The outer wall stays, and a solid cell keeps its walls. A crossing that is touched loses its
    /// tunnel.
    bool setWall(Cell cell, Direction side, bool stands);
    /// The start and the goals cannot be made solid. A freed cell opens to its free neighbours.
    bool setSolid(Cell cell, bool solid);
    bool setCost(Cell cell, int cost);
    bool setStart(Cell cell);
    /// Adds a goal, or removes one unless it is the last.
    bool setGoal(Cell cell, bool isGoal);
    bool moveGoal(Cell from, Cell to);
    bool setEnds(Cell start, const QList<Cell> &goals);

    /// Puts another maze of the same grid in its place, as the only change of a stroke.
    bool replace(Maze other);

    bool changesCells() const;
    bool isEmpty() const
    {
        return !changesCells() && m_start == m_maze->start() && m_goals == m_maze->goals();
    }
    /// Undoes the stroke, or does it again after that.
    void flip();

private:
    void remember(Cell cell);
    void removeTunnel(Cell cell);

    Maze *m_maze;
    // The state that the maze does not have at present.
    QHash<Cell, std::pair<DirectionSet, int>> m_cells; ///< exits and cost
    std::optional<Maze> m_whole;
    Cell m_start;
    QList<Cell> m_goals;
};
