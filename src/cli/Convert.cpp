#include "cli/Commands.h"
#include "cli/MazeOutput.h"
#include "core/Text.h"

int runConvert(const QStringList &arguments)
{
    CommandLine line(Text::tr("Reads a maze file, and prints it or writes it in another format."));
    line.addFile();
    addOutputOptions(line);
    if (line.parse(arguments))
        writeMazeAsAsked(line);
    return 0;
}
