#include "analysis/Experiment.h"

#include "core/Error.h"

void Experiment::useFiles(const QList<NamedMaze> &mazes)
{
    files = mazes;
    trials = files.size();
    recipe = {};
    generators = {recipe.generator};
}

void Experiment::dropEndsThatDoNotFit()
{
    for (const Condition &step : sweep == Sweep::Size ? steps : QList<Condition>()) {
        const auto isOutside = [grid = Grid(step.recipe.size, recipe.shape)](QPoint end) {
            return !grid.contains(end);
        };
        if (isOutside(recipe.start.value_or(QPoint()))
            || std::any_of(recipe.goals.cbegin(), recipe.goals.cend(), isOutside))
            recipe = recipe.withSeed(recipe.seed);
    }
}

Condition Experiment::conditionAt(const GeneratorInfo *generator, const Condition &step) const
{
    Condition condition{recipe, sweep == Sweep::Order ? step.order : order, step.value,
                        step.position, solvers};
    condition.recipe.generator = generator;
    if (sweep == Sweep::Size)
        condition.recipe.size = step.recipe.size;
    if (sweep == Sweep::Loops)
        condition.recipe.loops = step.recipe.loops;
    if (sweep == Sweep::Terrain)
        condition.recipe.terrain = step.recipe.terrain;
    for (SolverChoice &solver : condition.solvers) {
        if (sweep == Sweep::Weight && solver.has(Setting::Weight))
            solver.settings.weight = qRound(step.position * SolverSettings::wholeWeight);
    }
    condition.recipe.validate();

    const auto requireFit = [&](const Grid &grid, Cell cells) {
        requireOrdersSuit(grid, condition.order, solvers);
        for (const SolverChoice &solver : solvers)
            solver.info->requireFit(cells);
    };
    for (const NamedMaze &file : files)
        requireFit(file.maze.grid(), file.maze.freeCells());
    if (const Grid grid = condition.recipe.grid(); files.isEmpty()) {
        requireFit(grid, recipe.outline ? 0 : grid.surfaceCount());
        condition.order = condition.order.on(grid.sideCount());
    }
    return condition;
}

QList<Condition> Experiment::conditions() const
{
    if (generators.isEmpty() || solvers.isEmpty())
        throw Error(Text::tr("Choose at least one generator and one solver."));
    if (!files.isEmpty() && sweep != Sweep::None && sweep != Sweep::Order && sweep != Sweep::Weight)
        throw Error(Text::tr("On files, only the order and the weight can be swept."));
    if (sweep == Sweep::Weight
        && std::none_of(solvers.begin(), solvers.end(),
                        [](const SolverChoice &solver) { return solver.has(Setting::Weight); }))
        throw Error(Text::tr("Only A* has a weight. Add it to the solvers."));
    QList<Condition> all;
    for (const GeneratorInfo *generator : generators) {
        for (const Condition &step : sweep == Sweep::None ? QList{Condition()} : steps)
            all.append(conditionAt(generator, step));
    }
    constexpr qsizetype conditionLimit = 1000;
    if (all.isEmpty() || all.size() > conditionLimit)
        throw Error(Text::tr("Generators times values of the sweep must come to between 1 and %1.")
                        .arg(Text::number(conditionLimit)));
    if (trials < 1 || trials > resultLimit / (all.size() * solvers.size())) {
        throw Error(Text::tr("An experiment keeps at most %1 results, which here allows %2 trials.")
                        .arg(Text::number(resultLimit),
                             Text::number(resultLimit / (all.size() * solvers.size()))));
    }
    return all;
}

QString Experiment::nameOf(const Condition &condition) const
{
    QStringList parts;
    if (generators.size() > 1)
        parts.append(condition.recipe.generator->name());
    if (sweep != Sweep::None)
        parts.append(sweep == Sweep::Loops     ? Text::tr("%1% loops").arg(condition.value)
                     : sweep == Sweep::Terrain ? Text::tr("%1% terrain").arg(condition.value)
                     : sweep == Sweep::Weight
                         ? Text::tr("weight %1").arg(Text::figure(condition.position))
                         : condition.value);
    return parts.join(QLatin1String(", "));
}
