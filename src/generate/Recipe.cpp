#include "generate/Recipe.h"

#include "core/Error.h"
#include "core/Geometry.h"
#include "core/GivenEnds.h"
#include "core/Limits.h"
#include "generate/Loops.h"
#include "generate/Terrain.h"
#include "generate/Weave.h"

#include <QRandomGenerator>

namespace {

Maze carve(const Region &region, const Recipe &recipe, const Progress &progress, QThreadPool *pool)
{
    if (recipe.generator->shortcut && region.isRectangle())
        return recipe.generator->shortcut(region.grid(), recipe.seed, progress, pool);
    const std::unique_ptr<Generator> engine = recipe.generator->create(region, recipe.seed);
    engine->finish(recipe.generator->typicalSteps(region.grid().size()), progress);
    return engine->maze();
}

} // namespace

void Recipe::validate() const
{
    const Grid grid = checkedGrid(size.width(), size.height(), shape);
    if (outline || weave > 0)
        requireShapedSize(size, shape);
    if (weave < 0 || weave > 100 || (weave > 0 && shape != Shape::Square))
        throw Error(Text::tr("Only squares can be woven, at a percentage from 0 to 100."));
    if (generator->maker.needsRectangle && !isRectangle())
        throw Error(
            Text::tr("%1 works only on a whole rectangle of squares.").arg(generator->name()));
    if (grid.cellCount() > generator->cellLimit) {
        throw Error(Text::tr("%1 is too slow for more than %2 cells. Wilson makes the same kind of "
                             "maze at any size.")
                        .arg(generator->name(), Text::number(generator->cellLimit)));
    }
    if (std::min(loops, terrain) < 0 || std::max(loops, terrain) > 100)
        throw Error(Text::tr("Loops and terrain are percentages from 0 to 100."));
    requireInside(grid, start, goals);
    requireInside(grid, shut, {});
    if (shut && weave > 0)
        throw Error(Text::tr("A cell of a weave cannot be shut."));
}

Region Recipe::region() const
{
    return outline ? outline->regionIn(Grid(size, shape)) : Region(Grid(size, shape));
}

Recipe Recipe::withEndsOf(const Maze &maze) const
{
    const Grid &grid = maze.grid();
    Recipe recipe = withSeed(seed);
    recipe.placement = Placement::Corners;
    recipe.shut = shut;
    const auto [usualStart, usualGoal] = usualEndsOf(maze);
    if (maze.start() != usualStart)
        recipe.start = grid.pointOf(maze.start());
    if (maze.goals() != QList{usualGoal}) {
        for (const Cell goal : maze.goals())
            recipe.goals.append(grid.pointOf(goal));
    }
    return recipe;
}

Recipe Recipe::withSeed(quint64 newSeed) const
{
    return {size, generator, newSeed, loops, terrain, placement, {}, {}, shape, weave, outline};
}

QSize usualSizeFor(Shape shape, const std::optional<Outline> &outline)
{
    if (!outline)
        return sizeToFill(Recipe().size, shape);
    // Long texts get lower, but not so low that their strokes are mere lines.
    const QSize figure = outline->size();
    const QSize frame = figure.scaled(44, 36, Qt::KeepAspectRatio)
                            .expandedTo(figure.scaled(20, 20, Qt::KeepAspectRatioByExpanding))
                            .boundedTo({1000, 1000});
    const int side = std::max(frame.width(), frame.height()) * 6 / 5;
    return sizeToFill(shape == Shape::Circle ? QSize(side, side) : frame, shape);
}

quint64 randomSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000'000);
}

Maze generate(const Recipe &recipe, const Progress &progress, QThreadPool *pool)
{
    recipe.validate();
    const bool isCompact = recipe.isRectangle() && recipe.weave == 0;
    requireMemory(surfaceCountOf(recipe.size, recipe.shape) * (isCompact ? 3 : 32));
    return generateIn(recipe.region(), recipe, progress, pool);
}

Maze generateIn(const Region &region, const Recipe &recipe, const Progress &progress,
                QThreadPool *pool)
{
    const bool isPlain = recipe.weave == 0 && recipe.loops == 0 && recipe.terrain == 0
                         && recipe.placement != Placement::Farthest;
    Maze maze = carve(region, recipe, progress.part(0, isPlain ? 1 : 0.5), pool);
    if (recipe.weave > 0)
        maze = woven(maze, recipe.weave, recipe.seed, progress.part(0.5, 0.6));
    if (recipe.loops > 0)
        addLoops(maze, recipe.loops, recipe.seed, progress.part(0.6, 0.7));
    addTerrain(maze, recipe.terrain, recipe.seed, progress.part(0.7, 0.8));
    placeEnds(maze, recipe.placement, recipe.seed, progress.part(0.8, 1));
    placeEnds(maze, recipe.start, recipe.goals);
    if (recipe.shut) {
        const Cell cell = maze.grid().cellAt(*recipe.shut);
        for (const Direction side : maze.exits(cell))
            maze.setPassage(cell, side, false);
    }
    return maze;
}
