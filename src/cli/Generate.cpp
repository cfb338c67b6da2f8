#include "cli/Commands.h"
#include "cli/MazeOutput.h"
#include "core/Text.h"

int runGenerate(const QStringList &arguments)
{
    CommandLine line(Text::tr("Makes a maze, and prints it or writes it to a file."));
    line.addRecipe();
    addOutputOptions(line);
    if (line.parse(arguments))
        writeMazeAsAsked(line);
    return 0;
}
