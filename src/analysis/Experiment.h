#pragma once

#include "generate/Recipe.h"
#include "search/SolverChoice.h"

/// What one set of trials is run under: a generator at one value of the sweep.
struct Condition
{
    Recipe recipe; ///< with the first seed
    NeighbourOrder order;
    QString value;       ///< of the sweep, as the command line writes it; empty without a sweep
    double position = 0; ///< of that value along a chart's axis
    QList<SolverChoice> solvers = {}; ///< the experiment's, with the weight that is swept
};

struct NamedMaze
{
    QString name;
    Maze maze;
};

/// The same race on many mazes. Trial i uses the seed `recipe.seed` + i, or else file i.
struct Experiment
{
    enum class Sweep { None, Size, Loops, Order, Terrain, Weight };
    /// The most results, trials times conditions times solvers, that are kept: 280 MB.
    static constexpr qint64 resultLimit = 10'000'000;

    Recipe recipe;
    QList<const GeneratorInfo *> generators;
    QList<SolverChoice> solvers;
    qint64 trials = 1000;
    NeighbourOrder order = {};
    Sweep sweep = Sweep::None;
    /// The swept quantity is taken from each of these in turn.
    QList<Condition> steps = {};
    QList<NamedMaze> files = {};

    /// Makes them the trials, in place of generated mazes.
    void useFiles(const QList<NamedMaze> &mazes);
    /// Ends that came with a maze's code give way to its placement, if a swept size cannot hold
    /// them.
    void dropEndsThatDoNotFit();

    /// Each generator at each step. Throws Error if the experiment is empty or past a limit.
    QList<Condition> conditions() const;
    /// A condition for people to read; empty where there is only one.
    QString nameOf(const Condition &condition) const;

private:
    Condition conditionAt(const GeneratorInfo *generator, const Condition &step) const;
};
