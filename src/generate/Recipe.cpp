#include "generate/Recipe.h"

#include "core/Error.h"
#include "core/GivenEnds.h"
#include "core/Limits.h"
#include "generate/Loops.h"
#include "generate/Terrain.h"

#include <QRandomGenerator>

namespace {

Maze carve(const Recipe &recipe, const Progress &progress, QThreadPool *pool)
{
    const Grid grid(recipe.size);
    if (recipe.generator->shortcut)
        return recipe.generator->shortcut(grid, recipe.seed, progress, pool);
    const std::unique_ptr<Generator> engine = recipe.generator->create(grid, recipe.seed);
    engine->finish(recipe.generator->typicalSteps(recipe.size), progress);
    return engine->maze();
}

} // namespace

void Recipe::validate() const
{
    const Grid grid = checkedGrid(size.width(), size.height());
    if (grid.cellCount() > generator->cellLimit) {
        throw Error(Text::tr("%1 is too slow for more than %2 cells. Wilson makes the same kind of "
                             "maze at any size.")
                        .arg(generator->name(), Text::number(generator->cellLimit)));
    }
    if (std::min(loops, terrain) < 0 || std::max(loops, terrain) > 100)
        throw Error(Text::tr("Loops and terrain are percentages from 0 to 100."));
    requireInside(grid, start, goals);
}

Recipe Recipe::withEndsOf(const Maze &maze) const
{
    const Grid &grid = maze.grid();
    Recipe recipe = withSeed(seed);
    recipe.placement = Placement::Corners;
    if (maze.start() != 0)
        recipe.start = grid.pointOf(maze.start());
    if (maze.goals() != QList{grid.cellCount() - 1}) {
        for (const Cell goal : maze.goals())
            recipe.goals.append(grid.pointOf(goal));
    }
    return recipe;
}

Recipe Recipe::withSeed(quint64 newSeed) const
{
    return {size, generator, newSeed, loops, terrain, placement};
}

quint64 randomSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000'000);
}

Maze generate(const Recipe &recipe, const Progress &progress, QThreadPool *pool)
{
    recipe.validate();
    requireMemory(qint64(recipe.size.width()) * recipe.size.height() * 3);
    const bool isPlain =
        recipe.loops == 0 && recipe.terrain == 0 && recipe.placement != Placement::Farthest;
    Maze maze = carve(recipe, progress.part(0, isPlain ? 1 : 0.6), pool);
    if (recipe.loops > 0)
        addLoops(maze, recipe.loops, recipe.seed, progress.part(0.6, 0.7));
    addTerrain(maze, recipe.terrain, recipe.seed, progress.part(0.7, 0.8));
    placeEnds(maze, recipe.placement, recipe.seed, progress.part(0.8, 1));
    placeEnds(maze, recipe.start, recipe.goals);
    return maze;
}
