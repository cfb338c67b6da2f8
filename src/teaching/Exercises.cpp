#include "teaching/Exercises.h"

#include "files/AtomicFile.h"
#include "files/Surfaces.h"
#include "teaching/ExercisePage.h"
#include "timeline/Explanations.h"

namespace {

QString orderInWords(NeighbourOrder order, const Grid &grid)
{
    const QStringList ofRings{Text::tr("outward"), Text::tr("second outward"),
                              Text::tr("clockwise"), Text::tr("inward"), Text::tr("anticlockwise")};
    QStringList names;
    for (const Direction side : order)
        names.append(grid.shape() == Shape::Circle ? ofRings[indexOf(side)]
                     : grid.sideCount() == 4       ? nameOf(side)
                                                   : nameOf(side, grid, 0));
    return names.join(QLatin1String(", "));
}

} // namespace

Recipe Exercises::usualRecipeFor(const SolverInfo &solver, Shape shape)
{
    const QSize frame = solver.worksInRounds() ? QSize(3, 3) : QSize(5, 4);
    Recipe recipe;
    recipe.shape = shape;
    recipe.size = shape == Shape::Circle ? QSize(3, 3) : sizeToFill(frame, shape);
    recipe.loops = 60;
    recipe.terrain =
        solver.kind == SolverInfo::Kind::AStar || solver.kind == SolverInfo::Kind::UniformCost ? 25
                                                                                               : 0;
    return recipe;
}

QList<Recipe> Exercises::choose(const Progress &progress) const
{
    constexpr Cell mostCells = 12 * 12;
    recipe.validate();
    if (recipe.grid().surfaceCount() > mostCells)
        throw Error(Text::tr("An exercise is for a maze of up to %1 cells.").arg(mostCells));
    requireOrdersSuit(recipe.grid(), {}, {solver});

    struct Candidate
    {
        Recipe recipe;
        Maze maze;
        Steps steps;
    };
    QList<Candidate> candidates;
    const int tries = count == 1 ? 1 : 40 + 10 * count;
    // A single sheet is of the very maze that was asked for, if that fits on the page.
    for (int index = 0; index < tries || (candidates.isEmpty() && index < 200); ++index) {
        progress.report(index, tries);
        Recipe next = recipe;
        next.seed += quint64(index);
        const Maze maze = generate(next, {}, nullptr);
        const Steps steps = solve(maze, solver).steps;
        if (steps <= mostSteps
            && std::none_of(candidates.cbegin(), candidates.cend(), [&](const Candidate &other) {
                   return other.steps == steps && other.maze == maze;
               }))
            candidates.append({next, maze, steps});
    }
    if (candidates.size() < count)
        throw Error(Text::tr("Too few different mazes of this kind take at most %1 steps, which is "
                             "what a page holds. Choose another size, or fewer sheets.")
                        .arg(mostSteps));

    QList<Steps> lengths;
    for (const Candidate &candidate : std::as_const(candidates))
        lengths.append(candidate.steps);
    std::sort(lengths.begin(), lengths.end());
    const Steps median = lengths[lengths.size() / 2];
    std::stable_sort(candidates.begin(), candidates.end(),
                     [median](const Candidate &a, const Candidate &b) {
                         return std::abs(a.steps - median) < std::abs(b.steps - median);
                     });
    QList<Recipe> chosen;
    for (const Candidate &candidate : candidates.first(count))
        chosen.append(candidate.recipe);
    return chosen;
}

QString conventionsOf(const SolverChoice &solver, const Maze &maze)
{
    const SolverInfo &info = *solver.info;
    const SolverSettings &settings = solver.settings;
    const bool isStack = info.kind == SolverInfo::Kind::DepthFirst || info.worksInRounds();
    QStringList sentences{Text::tr("The order of neighbours is %1.")
                              .arg(orderInWords(settings.orderOn(maze), maze.grid()))};
    if (isStack)
        sentences.append(Text::tr("The first in that order ends up on top of the stack."));
    if (isStack && settings.mark == When::Taken)
        sentences.append(Text::tr("A waiting cell that is found again moves to the top."));
    if (info.hasPriorityQueue())
        sentences.append(solver.takesNewestOfEquals()
                             ? Text::tr("Among equals, take the cell that was added last; of those "
                                        "added together, the first in that order.")
                             : Text::tr("Among equals, take the cell that was added first; of "
                                        "those added together, the first in that order."));
    if (info.hasPriorityQueue() && info.usesCost() && solver.takesNewestOfEquals())
        sentences.append(
            Text::tr("A waiting cell that is found again at the same g counts as added again."));
    if (info.usesCost())
        sentences.append(Text::tr("Entering a cell costs 1, or the digit in its corner."));
    if (info.usesDistance())
        sentences.append(
            settings.heuristic == Heuristic::Moves && maze.grid().isManhattan()
                ? Text::tr("h is the Manhattan distance to the goal: columns plus rows.")
                : Text::tr("Each cell shows its h."));
    return sentences.join(u' ');
}

void writeExercises(const QString &path, const Exercises &exercises, const Progress &progress)
{
    requireSuffix(path, QStringLiteral(".pdf"));
    requireWritable(path);
    requireFonts();
    QList<ExercisePage> pages;
    Steps longest = 0;
    for (const Recipe &recipe : exercises.choose(progress.part(0, 0.2))) {
        pages.append(ExercisePage(exercises, recipe, int(pages.size() + 1)));
        longest = std::max(longest, pages.last().steps());
    }
    // All tables are alike and have rows to spare, so that none gives its length away.
    const int rows = int(std::min(longest + 3, Exercises::mostSteps + 1));
    const QPageLayout layout(exercises.paper, QPageLayout::Portrait, {15, 15, 15, 15},
                             QPageLayout::Millimeter);
    writePdf(
        path, layout, exercises.title, 2 * exercises.count,
        [&](QPainter &painter, int page) {
            pages.at(page % exercises.count)
                .paint(painter, layout.paintRectPixels(dotsPerInch).size(), rows,
                       page < exercises.count ? ExercisePage::Side::Question
                                              : ExercisePage::Side::Key);
        },
        progress.part(0.2, 1));
}
