#include "cli/MazeOutput.h"

#include "cli/Console.h"
#include "cli/LoadedMaze.h"
#include "export/AtomicFile.h"
#include "export/MazeFiles.h"
#include "export/SheetFiles.h"
#include "export/Surfaces.h"
#include "formats/PostAndWall.h"

void addOutputOptions(CommandLine &line)
{
    line.add(
        "o,output",
        Text::tr("Write a .maze, .txt, .map, .png, .svg or .pdf file, in place of printing text."),
        "FILE");
    line.add("solution", Text::tr("Draw the solution in a picture."));
    line.add("title", Text::tr("A title above a picture."), "TEXT");
    line.add("cell-size",
             Text::tr("The width of a picture's cells; a pixel on paper is 1/96 inch."), "PIXELS");
    line.add("wall-thickness", Text::tr("The thickness of a picture's walls."), "PIXELS");
}

void writeMazeAsAsked(const CommandLine &line)
{
    const QString path = line.value("output");
    const bool isPicture = isPictureSuffix(suffixOf(path));
    if (line.has("output"))
        requireSuffix(path, QStringLiteral(".maze .txt .map .png .svg .pdf"));
    for (const char *option : {"solution", "title", "cell-size", "wall-thickness"}) {
        if (line.has(option) && !isPicture)
            throw Error(Text::tr("--%1 is for pictures: add -o with a .png, .svg or .pdf file.")
                            .arg(QLatin1String(option)));
    }
    const SheetScale scale{int(line.number("cell-size", 0, 2, SheetScale::largestCell)),
                           int(line.number("wall-thickness", 0, 1, SheetScale::largestCell / 2))};
    const MazeSource source = line.source();
    if (line.has("output"))
        requireWritable(path);

    const LoadedMaze loaded = LoadedMaze::from(source);
    QStringList losses;
    if (isPicture)
        writeSheet(path, puzzleSheet(loaded.maze, line.has("solution"), line.value("title")), scale,
                   terminalProgress(Text::tr("Writing")));
    else if (line.has("output"))
        losses =
            writeMazeFile(path, loaded.maze, loaded.code, terminalProgress(Text::tr("Writing")));
    else
        writeOutput([&](QIODevice &output) { losses = writePostAndWall(output, loaded.maze, {}); });
    note(losses);
    if (source.path.isEmpty() && !line.has("seed") && !line.has("code"))
        note({Text::tr("The code of this maze is %1").arg(loaded.code)});
}
