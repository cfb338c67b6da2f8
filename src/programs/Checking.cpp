#include "programs/Checking.h"

#include "core/Parallel.h"
#include "programs/TestMazes.h"

#include <atomic>
#include <numeric>

namespace {

struct Overtaken : std::exception
{};

} // namespace

QList<TestMaze> testMazesOf(const QList<Recipe> &recipes)
{
    QList<TestMaze> mazes;
    for (const Recipe &recipe : recipes)
        mazes.append({generate(recipe, {}, nullptr), recipe});
    return mazes;
}

CheckResult checkOn(const Program &program, const QList<TestMaze> &mazes, QThreadPool *pool,
                    const Progress &progress)
{
    std::vector<std::optional<Fault>> faults(mazes.size());
    std::vector<qint64> repeats(mazes.size());
    std::atomic<qint64> first = mazes.size();
    forEachInParallel(pool, mazes.size(), {}, [&](qint64 index) {
        // A run is given up once an earlier maze has shown a fault.
        const Progress unlessLater([&](double) {
            progress.report(index, mazes.size());
            if (index > first)
                throw Overtaken();
        });
        try {
            unlessLater.report(0, 1);
            const Trace trace = program.run(mazes[index].maze, {}, unlessLater);
            repeats[index] = trace.repeats();
            faults[index] = trace.fault;
        } catch (const Overtaken &) {
            return;
        }
        for (qint64 known = first;
             faults[index] && index < known && !first.compare_exchange_weak(known, index);) {
        }
    });
    CheckResult result{first, std::accumulate(repeats.begin(), repeats.begin() + first, qint64(0))};
    if (first < mazes.size()) {
        ++result.mazes;
        result.failure = {mazes[first], *faults[first]};
    }
    return result;
}

std::optional<Counterexample> smallerExample(const Program &program, const Grid &known,
                                             QThreadPool *pool, const Progress &progress)
{
    QList<Recipe> recipes = smallMazes(known.hasTunnels() ? Shape::Square : known.shape());
    recipes.removeIf(
        [&](const Recipe &recipe) { return recipe.grid().cellCount() >= known.surfaceCount(); });
    return checkOn(program, testMazesOf(recipes), pool, progress).failure;
}

CheckResult check(const Program &program, const QList<TestMaze> &mazes, QThreadPool *pool,
                  const Progress &progress)
{
    CheckResult result = checkOn(program, mazes, pool, progress.part(0, 0.9));
    if (!result.failure)
        return result;
    if (const auto smaller =
            smallerExample(program, result.failure->maze.maze.grid(), pool, progress.part(0.9, 1)))
        result.failure = smaller;
    // The smallest maze is too small to tell which rule the program does follow.
    if (Fault &fault = result.failure->fault; fault.kind == u"wrong-order") {
        const std::optional<Fault> told =
            program.run(generate(tellingMaze()), {}, progress.part(1, 1)).fault;
        if (told && told->isHintOfRule)
            fault.hint = told->hint;
    }
    return result;
}
