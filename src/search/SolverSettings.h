#pragma once

#include "core/Maze.h"

#include <optional>

/// When something is done to a cell: as it is taken from the frontier, or as soon as it is found.
enum class When { Taken, Found };
/// Which of equal priorities goes first. Usual is oldest for Dijkstra, and newest for the others.
enum class Ties { Usual, Newest, Oldest };
/// Moves, the number of moves if there were no walls, is the Manhattan distance on squares.
enum class Heuristic { Moves, Euclidean, Zero };

/// What may follow a solver's id, as in astar:weight=2:ties=oldest. docs/algorithms.md has each.
struct SolverSettings
{
    static constexpr int wholeWeight = 10;

    /// Without one, the solver takes the order that is common to its race.
    std::optional<NeighbourOrder> order = {};
    When goal = When::Taken;
    When mark = When::Taken;
    std::optional<int> limit = {}; ///< in moves
    Ties ties = Ties::Usual;
    Heuristic heuristic = Heuristic::Moves;
    int weight = wholeWeight; ///< in tenths

    NeighbourOrder orderOn(const Maze &maze) const
    {
        return order.value_or(NeighbourOrder()).on(maze.grid().sideCount());
    }

    friend bool operator==(const SolverSettings &, const SolverSettings &) = default;
};
