#include "arguments/CommandLine.h"
#include "arguments/Values.h"
#include "books/BookFiles.h"
#include "books/BookFormat.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "core/Catalogue.h"
#include "core/Shapes.h"
#include "files/AtomicFile.h"
#include "generate/outlines/OutlineCatalogue.h"

namespace {

void applyStyle(BookStyle &style, const CommandLine &line)
{
    style.title = line.value("title", style.title);
    style.instruction = line.value("instruction", style.instruction);
    if (line.has("per-page"))
        style.perPage = BookStyle::choicesPerPage[line.choice("per-page", {"1", "2", "4", "6"})];
    if (line.has("paper"))
        style.paper = paperFromText(line.value("paper"));
    style.margin = double(line.number("margin", qint64(style.margin), 0, 50));
    if (line.has("gutter"))
        style.gutter = double(line.number("gutter", 0, 0, 50));
    style.wallShare = double(line.number("wall-share", qRound(100 * style.wallShare), 2, 50)) / 100;
    style.hasAnswers = style.hasAnswers && !line.has("no-answers");
    style.hasTitlePage = style.hasTitlePage && !line.has("no-title-page");
    style.showsCodes = style.showsCodes && !line.has("no-codes");
    style.hasNameLine = style.hasNameLine || line.has("name-line");
}

Book newBook(const CommandLine &line)
{
    Book book;
    PuzzleSet &set = book.set;
    set.isOfOneLevel = line.has("same-level");
    if (set.isOfOneLevel) {
        book.kind = Book::Kind::ClassSet;
        book.style.perPage = 1;
    }
    applyStyle(book.style, line);
    const auto [easiest, hardest] = book.style.usualSizes();
    set.count = int(line.number("count", set.count, 1, PuzzleSet::countLimit));
    set.seed = line.has("seed") ? seedFromText(line.value("seed")) : randomSeed();
    set.generator = &generatorById(line.value("generator", QLatin1String(set.generator->id)));
    set.hardest = line.has("hardest") ? sizeFromText(line.value("hardest")) : hardest;
    set.easiest =
        line.has("easiest") ? sizeFromText(line.value("easiest")) : easiest.boundedTo(set.hardest);
    if (set.isOfOneLevel && !line.has("hardest"))
        set.hardest = line.has("easiest") ? set.easiest : (easiest + hardest) / 2;
    set.shapes = shapesByIds(line.value("shape", QStringLiteral("square")).split(u','));
    set.outlines = outlinesByIds(line.value("outline", QStringLiteral("none")).split(u','));
    return book;
}

Book savedBook(const CommandLine &line)
{
    for (const char *option :
         {"count", "seed", "generator", "shape", "outline", "easiest", "hardest", "same-level"}) {
        if (line.has(option))
            throw Error(Text::tr("A saved book keeps its mazes, so --%1 does not apply.")
                            .arg(QLatin1String(option)));
    }
    const QString path = line.list().constLast();
    if (line.list().size() > 1)
        throw Error(Text::tr("“%1” was not expected. See --help.").arg(path));
    Book book;
    if (const auto problem = failureOf([&] { book = readBook(readDocumentFile(path)); }))
        throw Error(Text::tr("%1 cannot be opened. %2").arg(path, *problem));
    applyStyle(book.style, line);
    return book;
}

} // namespace

int runBook(const QStringList &arguments)
{
    CommandLine line(Text::tr("Makes a book of mazes from easy to hard, with an answer key."));
    line.add("o,output",
             Text::tr("The .pdf or .book file to write, or with --format a new folder."), "FILE");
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
    line.add(
        "gutter",
        Text::tr("More margin on the side of the binding (default: 5, and more in a thick book)."),
        "MM");
    line.add("wall-share", Text::tr("The thickness of walls, as a share of a cell (default 10)."),
             "PERCENT");
    line.add("no-answers", Text::tr("Leave out the answer key."));
    line.add("same-level",
             Text::tr("A class set: different mazes of like difficulty, one a page."));
    line.add("name-line", Text::tr("Lines for a name and the date on each page."));
    line.add("instruction", Text::tr("A sentence under the title."), "TEXT");
    line.add("no-title-page", Text::tr("Leave out the title page."));
    line.add("no-codes", Text::tr("Leave out the mazes' codes."));
    line.add("dpi", Text::tr("The resolution of PNGs (default 300)."), "N");
    line.addList(QStringLiteral("BOOK"), Text::tr("A saved .book file, in place of new mazes."));
    line.add("format", Text::tr("pdf, or svg or png for a folder of numbered files."), "FORMAT");
    if (!line.parse(arguments))
        return 0;
    line.require("output");
    const Book book = line.list().isEmpty() ? newBook(line) : savedBook(line);
    const BookOutput output{BookOutput::Form(line.choice("format", {"pdf", "svg", "png"})),
                            int(line.number("dpi", dotsPerInch, 30, 1200))};
    const QString path = line.value("output");
    const bool isDocument = !line.has("format") && suffixOf(path) == bookSuffix;
    if (output.form == BookOutput::Form::Pdf && suffixOf(path) != u"pdf" && !isDocument)
        throw Error(Text::tr(
            "A book is a .pdf file. For a folder of pictures, add --format svg or --format png."));
    writeFiles([&](const Progress &progress) {
        if (!isDocument)
            return writeBook(path, book, output, progress);
        book.validate();
        const QByteArray bytes = bookBytes(book.completed(progress));
        writeAtomically(path, [&](QIODevice &file) { file.write(bytes); });
    });
    if (!line.has("seed") && line.list().isEmpty())
        note({Text::tr("The seed of this book is %1").arg(book.set.seed)});
    return 0;
}
