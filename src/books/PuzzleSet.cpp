#include "books/PuzzleSet.h"

#include "core/Error.h"
#include "core/Geometry.h"
#include "core/Parallel.h"

namespace {

/// Drops mazes that are there twice and then, as far as enough remain, ones that are no harder than
/// the one before.
void thinOut(std::vector<Puzzle> &ranked, int needed)
{
    std::vector<Puzzle> distinct;
    for (const Puzzle &puzzle : ranked) {
        const auto level =
            std::find_if(distinct.rbegin(), distinct.rend(),
                         [&](const Puzzle &kept) { return kept.difficulty != puzzle.difficulty; });
        if (std::none_of(distinct.rbegin(), level,
                         [&](const Puzzle &kept) { return kept.maze == puzzle.maze; }))
            distinct.push_back(puzzle);
    }
    ranked = distinct;
    distinct.erase(
        std::unique(distinct.begin(), distinct.end(),
                    [](const Puzzle &a, const Puzzle &b) { return a.difficulty == b.difficulty; }),
        distinct.end());
    if (std::ssize(distinct) >= needed)
        ranked = distinct;
}

/// A figure needs some cells to be recognised, and a circle leaves the corners of its frame empty.
QSize frameFor(QSize squares, Shape shape, bool hasOutline)
{
    const QSize frame = hasOutline ? squares + QSize(18, 18) : squares;
    const int diameter = (frame.width() + frame.height()) * 5 / 8;
    return shape == Shape::Circle ? QSize(diameter, diameter) : frame;
}

/// Of puzzles in their ranking, the run that differs least.
QList<Puzzle> mostAlike(const std::vector<Puzzle> &ranked, int count)
{
    const auto spreadAt = [&](auto first) {
        return double(first[count - 1].difficulty + 1) / double(first->difficulty + 1);
    };
    auto best = ranked.begin();
    for (auto first = best; ranked.end() - first >= count; ++first)
        best = spreadAt(first) < spreadAt(best) ? first : best;
    return {best, best + count};
}

} // namespace

Puzzle Puzzle::of(const Maze &maze, const std::optional<Recipe> &recipe, const Progress &progress)
{
    const std::optional<RouteStatistics> route = routeStatisticsOf(maze, progress);
    if (!route)
        throw Error(
            Text::tr("This maze cannot be solved: no route leads from the start to a goal."));
    return {recipe, maze, route->difficulty()};
}

int Puzzle::stars() const
{
    constexpr std::array steps{25, 70, 160, 320};
    return 1 + int(std::upper_bound(steps.begin(), steps.end(), difficulty) - steps.begin());
}

QSize PuzzleSet::largestFrame() const
{
    QSize largest;
    for (const Shape shape : shapes) {
        for (const std::optional<Outline> &outline : outlines)
            largest = largest.expandedTo(frameFor(
                isOfOneLevel ? hardest : easiest.expandedTo(hardest), shape, outline.has_value()));
    }
    return largest;
}

QList<Puzzle> PuzzleSet::make(const Progress &progress) const
{
    if (count < 1 || count > countLimit)
        throw Error(Text::tr("A book has 1 to %1 mazes.").arg(Text::number(countLimit)));
    const int candidates = isOfOneLevel ? 20 + 5 * count : 3 * count;
    std::vector<Puzzle> ranked(candidates);
    Random random(seed, Random::Stream::Book);
    for (int i = 0; i < candidates; ++i) {
        const auto between = [&](int from, int to) {
            return isOfOneLevel ? to : from + (to - from) * i / (candidates - 1);
        };
        ranked[i].recipe = Recipe{{between(easiest.width(), hardest.width()),
                                   between(easiest.height(), hardest.height())},
                                  generator,
                                  random.below(1'000'000)};
        Recipe &recipe = *ranked[i].recipe;
        const Shape shape = shapes[i % shapes.size()];
        recipe.setShape(shape);
        recipe.outline = outlines[i / shapes.size() % outlines.size()];
        recipe.size = sizeToFill(frameFor(recipe.size, shape, recipe.outline.has_value()), shape);
    }
    forEachInParallel(QThreadPool::globalInstance(), candidates, progress, [&](qint64 i) {
        ranked[i] = Puzzle::of(generate(*ranked[i].recipe, {}, nullptr), ranked[i].recipe);
    });
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const Puzzle &a, const Puzzle &b) { return a.difficulty < b.difficulty; });
    thinOut(ranked, isOfOneLevel ? candidates + 1 : count);
    if (std::ssize(ranked) < count)
        throw Error(Text::tr("There are not that many different mazes of so small a size."));

    if (isOfOneLevel && count > 1)
        return mostAlike(ranked, count);
    QList<Puzzle> chosen;
    for (int i = 0; i < count; ++i)
        chosen.append(
            ranked[count == 1 ? ranked.size() / 2 : (ranked.size() - 1) * i / (count - 1)]);
    return chosen;
}

Puzzle substituteFor(const Puzzle &puzzle, const QList<Puzzle> &others, quint64 seed,
                     const Progress &progress)
{
    constexpr int tries = 24;
    Random random(seed, Random::Stream::Book);
    std::optional<Puzzle> best;
    for (int tried = 0; tried < tries; ++tried) {
        progress.report(tried, tries);
        const Recipe recipe = puzzle.recipe->withSeed(random.below(1'000'000));
        const Puzzle next = Puzzle::of(generate(recipe), recipe);
        const bool isNew = std::none_of(others.begin(), others.end(), [&](const Puzzle &other) {
            return other.maze == next.maze;
        });
        if (isNew
            && (!best
                || std::abs(next.difficulty - puzzle.difficulty)
                       < std::abs(best->difficulty - puzzle.difficulty)))
            best = next;
    }
    if (!best)
        throw Error(Text::tr("There are not that many different mazes of so small a size."));
    return *best;
}
