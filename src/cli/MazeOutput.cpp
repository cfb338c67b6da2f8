#include "cli/MazeOutput.h"

#include "cli/Console.h"
#include "cli/LoadedMaze.h"
#include "files/AtomicFile.h"
#include "files/MazeFiles.h"
#include "files/SheetFiles.h"
#include "files/Surfaces.h"
#include "formats/NativeFormat.h"
#include "formats/text/PostAndWall.h"
#include "search/Solution.h"

void requireOriginalKept(const QString &input, const QString &output)
{
    const QString original = input == u"-" ? QStringLiteral("/dev/stdin") : input;
    if (input.isEmpty() || !isSameFile(original, output))
        return;
    QFile file(output);
    if (suffixOf(output) != u"maze" || !file.open(QIODevice::ReadOnly)
        || !isNativeMaze(file.read(16)))
        throw cannotWrite(output,
                          Text::tr("It is the file that is being read. Choose another name."));
}

void addOutputOptions(CommandLine &line)
{
    line.add("o,output",
             Text::tr("Write a .maze, .txt, .map, .graph, .png, .svg or .pdf file, in place of "
                      "printing text."),
             "FILE");
    line.add("solution", Text::tr("Draw the solution in a picture."));
    line.add("title", Text::tr("A title above a picture."), "TEXT");
    line.add("cell-size",
             Text::tr("The width of a picture's cells; a pixel on paper is 1/96 inch."), "PIXELS");
    line.add("wall-thickness", Text::tr("The thickness of a picture's walls."), "PIXELS");
    line.addPaper();
}

void writeMazeAsAsked(const CommandLine &line)
{
    const QString path = line.value("output");
    const bool isPicture = isPictureSuffix(suffixOf(path));
    const bool writesFile = line.has("output") && path != u"-";
    if (writesFile)
        requireSuffix(path, mazeSuffixes + u' ' + pictureSuffixes);
    for (const char *option : {"solution", "title", "cell-size", "wall-thickness"}) {
        if (line.has(option) && !isPicture)
            throw Error(Text::tr("--%1 is for pictures: add -o with a .png, .svg or .pdf file.")
                            .arg(QLatin1String(option)));
    }
    const SheetScale scale{int(line.number("cell-size", 0, 2, SheetScale::largestCell)),
                           int(line.number("wall-thickness", 0, 1, SheetScale::largestCell / 2))};
    const QPageSize paper = line.paperFor(path).value_or(usualPaper());
    const MazeSource source = line.source();
    if (writesFile) {
        requireOriginalKept(source.path, path);
        requireWritable(path);
    }

    const LoadedMaze loaded = LoadedMaze::from(source);
    if (!writesFile)
        requireSquares(loaded.maze);
    note(writesFile ? lossesIn(path, loaded.maze) : lossesInPostAndWall(loaded.maze));
    if (isPicture && !line.has("solution") && !isSolvable(loaded.maze))
        note({Text::tr("This maze cannot be solved: no route leads from the start to a goal.")});
    if (isPicture)
        writeFiles([&](const Progress &progress) {
            Sheet sheet = puzzleSheet(loaded.maze, line.has("solution"), line.value("title"),
                                      progress.part(0, 0.1));
            sheet.paper = paper;
            writeSheet(path, sheet, scale, progress.part(0.1, 1));
        });
    else if (writesFile)
        writeFiles([&](const Progress &progress) {
            writeMazeFile(path, loaded.maze, loaded.code, progress);
        });
    else
        writeOutput([&](QIODevice &output) { writePostAndWall(output, loaded.maze, {}); });
    if (source.path.isEmpty() && !line.has("seed") && !line.has("code"))
        note({loaded.code.isEmpty()
                  ? Text::tr("The seed of this maze is %1").arg(source.recipe.seed)
                  : Text::tr("The code of this maze is %1").arg(loaded.code)});
}
