#include "play/Challenges.h"

#include "core/Shapes.h"
#include "core/Text.h"
#include "generate/MazeCode.h"
#include "play/Levels.h"

QList<GameSize> gameSizes()
{
    return {{Text::tr("First Maze"), {6, 5}},     {Text::tr("Small"), {15, 11}},
            {Text::tr("Medium"), {35, 25}},       {Text::tr("Large"), {70, 50}},
            {Text::tr("Very Large"), {200, 150}}, {Text::tr("Huge"), {1000, 1000}}};
}

Recipe dailyMaze(QDate date)
{
    constexpr std::array byTurns{"wilson", "growing-tree", "kruskal", "hunt-and-kill"};
    const GeneratorInfo &generator =
        generatorById(QLatin1String(byTurns[quint64(date.toJulianDay()) % byTurns.size()]));
    return {{40, 28},
            &generator,
            quint64(date.year()) * 10000 + quint64(date.month()) * 100 + date.day(),
            0,
            0,
            Placement::Farthest};
}

std::optional<QDate> dateOfDaily(const Recipe &recipe)
{
    const QDate date = QDate::fromString(QString::number(recipe.seed), QStringLiteral("yyyyMMdd"));
    return date.isValid() && dailyMaze(date) == recipe ? std::optional(date) : std::nullopt;
}

QString gameNameOf(const Grid &grid, const std::optional<Recipe> &recipe)
{
    if (const std::optional<int> level = recipe ? levelOfCode(codeOf(*recipe)) : std::nullopt)
        return Text::tr("Level %1").arg(*level + 1);
    if (const std::optional<QDate> date = recipe ? dateOfDaily(*recipe) : std::nullopt)
        return Text::tr("Daily maze, %1").arg(date->toString(Qt::ISODate));
    return sizeTextOf(grid.size(), grid.shape());
}
