#pragma once

#include "search/Observers.h"
#include "search/Solver.h"

#include <QString>

#include <memory>

/// One row of the catalogue that menus, the command line, experiments and tests are made from.
struct SolverInfo
{
    enum class Guarantee { None, SomeRoute, FewestMoves, LeastCost };
    /// The figures that the solver orders its frontier by.
    enum class Uses { Neither, Cost, Distance, Both };

    const char *id;
    const char *untranslatedShortName;
    const char *untranslatedName;
    const char *untranslatedMethod;
    Guarantee guarantee;
    Uses uses;
    std::unique_ptr<Solver> (*create)(const Maze &, NeighbourOrder);
    /// The recording must outlive the solver.
    std::unique_ptr<Solver> (*createWatched)(const Maze &, NeighbourOrder, Recording &);

    QString shortName() const;
    QString name() const;
    /// A word or two on how it chooses, such as "queue".
    QString method() const;
    /// Whether its route on this maze is sure to be a cheapest one.
    bool findsLeastCost(const Maze &maze) const
    {
        return guarantee == Guarantee::LeastCost
               || (guarantee == Guarantee::FewestMoves && !maze.hasTerrain())
               || (maze.isKnownPerfect() && maze.goals().size() == 1);
    }
    bool usesCost() const { return uses == Uses::Cost || uses == Uses::Both; }
    bool usesDistance() const { return uses == Uses::Distance || uses == Uses::Both; }
};

std::span<const SolverInfo> allSolvers();
/// Throws Error, naming the choices, if there is no such solver.
const SolverInfo &solverById(const QString &id);
