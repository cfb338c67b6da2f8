#include "programs/TestMazes.h"

#include "core/Error.h"
#include "core/Random.h"

namespace {

enum class Twist { None, SeveralGoals, NoRoute, StartIsGoal };

Recipe testRecipe(QSize size, Shape shape, quint64 seed, int loops, int terrain, Twist twist)
{
    Recipe recipe{size, &allGenerators()[seed % 3], seed, loops, terrain};
    recipe.shape = shape;
    const Grid grid = recipe.grid();
    Random random(seed, Random::Stream::Carving);
    const auto anywhere = [&] { return grid.pointOf(Cell(random.below(grid.cellCount()))); };
    // Half of them keep the corners, where the way is longest.
    if (seed % 2 == 1 || twist != Twist::None) {
        recipe.start = anywhere();
        recipe.goals = {twist == Twist::StartIsGoal ? *recipe.start : anywhere()};
    }
    for (int more = 0; more < 2 && twist == Twist::SeveralGoals; ++more) {
        if (const QPoint goal = anywhere(); !recipe.goals.contains(goal))
            recipe.goals.append(goal);
    }
    if (twist == Twist::NoRoute)
        recipe.shut = recipe.goals.first();
    return recipe;
}

Twist twistOf(int index)
{
    return index % 20 == 7   ? Twist::StartIsGoal
           : index % 10 == 3 ? Twist::NoRoute
           : index % 5 == 4  ? Twist::SeveralGoals
                             : Twist::None;
}

} // namespace

QList<Recipe> standardSet()
{
    constexpr std::array sizes{QSize(1, 1),  QSize(4, 1),   QSize(2, 3),  QSize(4, 3),
                               QSize(3, 7),  QSize(8, 5),   QSize(6, 9),  QSize(12, 7),
                               QSize(9, 12), QSize(12, 12), QSize(20, 13)};
    constexpr std::array counts{1, 4, 5, 10, 15, 20, 20, 25, 25, 25, 10};
    QList<Recipe> set;
    for (std::size_t tier = 0; tier < sizes.size(); ++tier) {
        for (int made = 0; made < counts[tier]; ++made) {
            const int index = int(set.size());
            set.append(testRecipe(sizes[tier], Shape::Square, quint64(index),
                                  index % 7 == 0 ? 0 : 100, std::array{0, 30, 60}[index / 2 % 3],
                                  twistOf(index)));
        }
    }
    return set;
}

QList<Recipe> smallMazes(Shape shape)
{
    struct Tier
    {
        QSize size;
        int tries;
    };
    QList<Tier> tiers{{{1, 1}, 1},   {{2, 1}, 10}, {{1, 2}, 10}, {{3, 1}, 20},  {{2, 2}, 40},
                      {{3, 2}, 60},  {{2, 3}, 40}, {{4, 2}, 60}, {{3, 3}, 200}, {{4, 3}, 300},
                      {{3, 4}, 100}, {{4, 4}, 60}, {{6, 5}, 60}};
    if (shape == Shape::Circle)
        tiers = {{{1, 1}, 40}, {{2, 2}, 200}, {{3, 3}, 100}};
    QList<Recipe> recipes;
    for (const Tier &tier : std::as_const(tiers)) {
        QList<Maze> made;
        for (int index = 0; index < tier.tries; ++index) {
            const Recipe recipe =
                testRecipe(tier.size, shape, quint64(index), index % 16 == 0 ? 0 : 100,
                           std::array{0, 20, 40, 60}[index / 2 % 4], twistOf(index));
            // Triangles and hexagons cannot have every size.
            failureOf([&] {
                if (const Maze maze = generate(recipe, {}, nullptr); !made.contains(maze)) {
                    made.append(maze);
                    recipes.append(recipe);
                }
            });
        }
    }
    return recipes;
}

Recipe tellingMaze()
{
    return {{20, 13}, &allGenerators().front(), 2, 100, 30};
}
