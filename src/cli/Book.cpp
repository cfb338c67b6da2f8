#include "arguments/CommandLine.h"
#include "arguments/Values.h"
#include "books/BookFiles.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Catalogue.h"
#include "core/Shapes.h"
#include "files/AtomicFile.h"
#include "generate/outlines/OutlineCatalogue.h"

namespace {

Book bookOf(const CommandLine &line)
{
    Book book;
    BookStyle &style = book.style;
    style.title = line.value("title");
    style.perPage = BookStyle::choicesPerPage[line.choice("per-page", {"1", "2", "4", "6"}, 1)];
    if (line.has("paper"))
        style.paper = paperFromText(line.value("paper"));
    style.margin = double(line.number("margin", qint64(style.margin), 0, 50));
    style.gutter = double(line.number("gutter", qint64(style.gutter), 0, 50));
    style.wallShare = double(line.number("wall-share", qRound(100 * style.wallShare), 2, 50)) / 100;
    style.hasAnswers = !line.has("no-answers");

    PuzzleSet &puzzles = book.puzzles;
    puzzles.count = int(line.number("count", puzzles.count, 1, PuzzleSet::countLimit));
    puzzles.seed = line.has("seed") ? seedFromText(line.value("seed")) : randomSeed();
    puzzles.generator =
        &generatorById(line.value("generator", QLatin1String(puzzles.generator->id)));
    puzzles.hardest =
        line.has("hardest") ? sizeFromText(line.value("hardest")) : style.usualSizes().second;
    puzzles.easiest = line.has("easiest") ? sizeFromText(line.value("easiest"))
                                          : style.usualSizes().first.boundedTo(puzzles.hardest);
    puzzles.shapes.clear();
    for (const QString &id : line.value("shape", QStringLiteral("square")).split(u','))
        puzzles.shapes.append(
            id.trimmed() == QLatin1String(infoOf(Shape::Weave).id) ? Shape::Weave : shapeById(id));
    puzzles.outlines.clear();
    for (const QString &id : line.value("outline", QStringLiteral("none")).split(u','))
        puzzles.outlines.append(id.trimmed() == u"none" ? std::nullopt
                                                        : std::optional(outlineById(id).outline()));
    book.form = Book::Form(line.choice("format", {"pdf", "svg", "png"}));
    return book;
}

} // namespace

int runBook(const QStringList &arguments)
{
    CommandLine line(Text::tr("Makes a book of mazes from easy to hard, with an answer key."));
    line.add("o,output", Text::tr("The .pdf file to write, or with --format a new folder."),
             "FILE");
    line.add("count", Text::tr("How many mazes (default 20, at most 1000)."), "N");
    line.add("per-page", Text::tr("1, 2, 4 or 6 mazes a page (default 2)."), "N");
    line.add("title", Text::tr("A title for each page."), "TEXT");
    line.add("seed", Text::tr("The same seed gives the same book (default: random)."), "N");
    line.add("generator", Text::tr("One of %1.").arg(idsOf(allGenerators())), "ID");
    line.add("shape",
             Text::tr("A mix of any of %1.").arg(idsOf(allShapes()) + QLatin1String(", weave")),
             "ID,...");
    line.add("outline",
             Text::tr("A mix of any of %1.").arg(idsOf(allOutlines()) + QLatin1String(", none")),
             "NAME,...");
    line.add("easiest", Text::tr("The size of the smallest mazes."), "WxH");
    line.add("hardest", Text::tr("The size of the largest mazes."), "WxH");
    line.addPaper();
    line.add("margin", Text::tr("The margin in millimetres (default 15)."), "MM");
    line.add("gutter", Text::tr("More margin on the side of the binding (default 5)."), "MM");
    line.add("wall-share", Text::tr("The thickness of walls, as a share of a cell (default 10)."),
             "PERCENT");
    line.add("no-answers", Text::tr("Leave out the answer key."));
    line.add("format", Text::tr("pdf, or svg or png for a folder of numbered files."), "FORMAT");
    if (!line.parse(arguments))
        return 0;
    line.require("output");
    const Book book = bookOf(line);
    const QString path = line.value("output");
    if (book.form == Book::Form::Pdf && suffixOf(path) != u"pdf")
        throw Error(Text::tr(
            "A book is a .pdf file. For a folder of pictures, add --format svg or --format png."));
    writeFiles([&](const Progress &progress) { writeBook(path, book, progress); });
    if (!line.has("seed"))
        note({Text::tr("The seed of this book is %1").arg(book.puzzles.seed)});
    return 0;
}
