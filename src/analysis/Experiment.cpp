#include "analysis/Experiment.h"

#include "core/Error.h"

QList<Condition> Experiment::conditions() const
{
    if (generators.isEmpty() || solvers.isEmpty())
        throw Error(Text::tr("Choose at least one generator and one solver."));
    QList<Condition> all;
    for (const GeneratorInfo *generator : generators) {
        for (const Condition &step : sweep == Sweep::None ? QList{Condition()} : steps) {
            Condition condition{recipe, sweep == Sweep::Order ? step.order : order, step.value,
                                step.position};
            condition.recipe.generator = generator;
            if (sweep == Sweep::Size)
                condition.recipe.size = step.recipe.size;
            if (sweep == Sweep::Loops)
                condition.recipe.loops = step.recipe.loops;
            condition.recipe.validate();
            const Grid grid = condition.recipe.grid();
            requireOrdersSuit(grid, condition.order, solvers);
            condition.order = condition.order.on(grid.sideCount());
            all.append(condition);
        }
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
        parts.append(sweep == Sweep::Loops ? Text::tr("%1% loops").arg(condition.value)
                                           : condition.value);
    return parts.join(QLatin1String(", "));
}
