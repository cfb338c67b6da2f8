#include "arguments/CommandLine.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Text.h"
#include "teaching/Exercises.h"

int runExercise(const QStringList &arguments)
{
    CommandLine line(Text::tr("Makes sheets on which students carry out a search by hand, each on "
                              "another small maze, and a key."));
    line.add("o,output", Text::tr("The .pdf file to write."), "FILE");
    line.add("solver", Text::tr("The search, with its settings (default bfs)."), "ID");
    line.add("count", Text::tr("How many sheets (default 1)."), "N");
    line.add("title", Text::tr("A title for each page."), "TEXT");
    line.addRecipe();
    line.addOrder();
    line.addPaper();
    if (!line.parse(arguments))
        return 0;
    line.require("output");
    const QString path = line.value("output");
    Exercises exercises{
        line.recipe(),
        SolverChoice::fromText(line.value("solver", QStringLiteral("bfs"))).settledIn(line.order()),
        int(line.number("count", 1, 1, Exercises::mostSheets)), line.value("title"),
        line.paperFor(path).value_or(usualPaper())};
    if (Recipe &recipe = exercises.recipe; !line.has("code")) {
        const Recipe usual = Exercises::usualRecipeFor(*exercises.solver.info, recipe.shape);
        recipe.size = line.has("size") ? recipe.size : usual.size;
        recipe.loops = line.has("loops") ? recipe.loops : usual.loops;
        recipe.terrain = line.has("terrain") ? recipe.terrain : usual.terrain;
    }
    writeFiles([&](const Progress &progress) { writeExercises(path, exercises, progress); });
    if (!line.has("seed") && !line.has("code"))
        note({Text::tr("The seed of these sheets is %1").arg(exercises.recipe.seed)});
    return 0;
}
