#pragma once

#include "search/Observers.h"
#include "search/Solver.h"

#include <QString>

#include <memory>

/// One row of the catalogue that menus, the command line, experiments and tests are made from.
struct SolverInfo
{
    enum class Guarantee { None, SomeRoute, FewestMoves, LeastCost };
    /// The textbook algorithm, which two ids may share.
    enum class Kind {
        BreadthFirst,
        DepthFirst,
        AStar,
        UniformCost,
        Greedy,
        Bidirectional,
        WallFollower,
        Tremaux,
        DeadEndFill,
        IterativeDeepening,
        IdaStar,
    };
    /// A search in rounds takes up to the square of this in steps.
    static constexpr Cell mostCellsForRounds = 250 * 250;

    const char *id;
    const char *untranslatedShortName;
    const char *untranslatedName;
    const char *untranslatedMethod;
    Kind kind;
    Guarantee guarantee; ///< without settings

    /// Both throw Error past the solver's limit. The recording must outlive the solver.
    std::unique_ptr<Solver> create(const Maze &maze, const SolverSettings &settings) const;
    std::unique_ptr<Solver> createWatched(const Maze &maze, const SolverSettings &settings,
                                          Recording &recording) const;
    /// Throws that Error.
    void requireFit(qint64 cells) const;

    QString shortName() const;
    QString name() const;
    /// A word or two on how it chooses, such as "queue".
    QString method() const;

    /// Whether it goes by g, by h, or by both.
    bool usesCost() const { return kind == Kind::UniformCost || usesBoth(); }
    bool usesDistance() const { return kind == Kind::Greedy || usesBoth(); }
    bool usesBoth() const { return kind == Kind::AStar || kind == Kind::IdaStar; }
    bool hasPriorityQueue() const
    {
        return kind == Kind::AStar || kind == Kind::UniformCost || kind == Kind::Greedy;
    }
    bool worksInRounds() const { return kind == Kind::IterativeDeepening || kind == Kind::IdaStar; }
    /// Whether each step takes the first cell of one queue, stack or priority list.
    bool hasOneFrontier() const { return kind <= Kind::Greedy || worksInRounds(); }
};

std::span<const SolverInfo> allSolvers();
/// Throws Error, naming the choices, if there is no such solver.
const SolverInfo &solverById(const QString &id);
