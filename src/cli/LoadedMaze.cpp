#include "cli/LoadedMaze.h"

#include "cli/Console.h"
#include "core/Shapes.h"
#include "core/Text.h"
#include "files/MazeFiles.h"
#include "generate/MazeCode.h"

#include <QJsonArray>

LoadedMaze LoadedMaze::from(const MazeSource &source)
{
    if (source.path.isEmpty())
        return {generate(source.recipe, terminalProgress(Text::tr("Generating"))),
                codeOf(source.recipe),
                {}};
    const Reading reading =
        readMazeFile(source.path, source.options, terminalProgress(Text::tr("Opening")));
    note(reading.assumed);
    const std::optional<Recipe> recipe = recipeOf(reading);
    return {reading.maze, recipe ? codeOf(*recipe) : QString(), reading.assumed};
}

QJsonObject LoadedMaze::json() const
{
    const auto pairOf = [this](Cell cell) {
        return QJsonArray{maze.grid().pointOf(cell).x(), maze.grid().pointOf(cell).y()};
    };
    QJsonArray goals;
    for (const Cell goal : maze.goals())
        goals.append(pairOf(goal));
    return {{"code", code.isEmpty() ? QJsonValue() : code},
            {"shape", infoOf(maze.grid().shape()).id},
            {"width", maze.grid().width()},
            {"height", maze.grid().height()},
            {"start", pairOf(maze.start())},
            {"goals", goals},
            {"assumed", QJsonArray::fromStringList(assumed)}};
}

QString LoadedMaze::heading() const
{
    const Grid &grid = maze.grid();
    const QString goal = maze.goals().size() == 1
                             ? Text::point(grid.pointOf(maze.goals().first()))
                             : Text::tr("any of %1 goals").arg(Text::number(maze.goals().size()));
    const QString line = Text::tr("%1, from %2 to %3")
                             .arg(sizeTextOf(grid.size(), grid.shape()),
                                  Text::point(grid.pointOf(maze.start())), goal);
    return code.isEmpty() ? line : Text::tr("%1, code %2").arg(line, code);
}
