#include "books/BookFormat.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "core/Shapes.h"
#include "formats/JsonDocument.h"
#include "generate/MazeCode.h"
#include "generate/outlines/OutlineCatalogue.h"

#include <QJsonArray>

namespace {

constexpr QLatin1String bookFormat("mazerace-book");
constexpr int bookVersion = 1;

QStringList kindIds()
{
    return {"worksheet", "class-set", "book"};
}

void requireField(bool isRight, const char *name)
{
    if (!isRight)
        throw Error(Text::tr("“%1” has a value of the wrong kind.").arg(QLatin1String(name)));
}

double numberOf(const QJsonObject &json, const char *name, double least, double most)
{
    const double value = fieldOf(json, name, -1).toDouble();
    requireField(value >= least && value <= most, name);
    return value;
}

QSize sizeOfField(const QJsonObject &json, const char *name)
{
    const QJsonArray sides = fieldOf(json, name, QJsonArray()).toArray();
    return checkedGrid(sides.at(0).toInt(), sides.at(1).toInt()).size();
}

QStringList idsOfField(const QJsonObject &json, const char *name)
{
    const QStringList ids = fieldOf(json, name, QJsonArray()).toVariant().toStringList();
    requireField(!ids.isEmpty(), name);
    return ids;
}

BookStyle readStyle(const QJsonObject &json)
{
    BookStyle style{fieldOf(json, "title", "").toString(),
                    int(numberOf(json, "perPage", 1, 6)),
                    paperFromText(fieldOf(json, "paper", "").toString()),
                    numberOf(json, "margin", 0, 50),
                    json.contains(u"gutter") ? std::optional(numberOf(json, "gutter", 0, 50))
                                             : std::nullopt,
                    numberOf(json, "wallShare", 0.02, 0.5),
                    fieldOf(json, "answers", true).toBool(),
                    fieldOf(json, "instruction", "").toString(),
                    fieldOf(json, "titlePage", true).toBool(),
                    fieldOf(json, "nameLine", false).toBool(),
                    fieldOf(json, "codes", true).toBool()};
    requireField(std::count(BookStyle::choicesPerPage.begin(), BookStyle::choicesPerPage.end(),
                            style.perPage)
                     > 0,
                 "perPage");
    return style;
}

PuzzleSet readSet(const QJsonObject &json)
{
    return {int(numberOf(json, "count", 0, PuzzleSet::countLimit)),
            fieldOf(json, "seed", "").toString().toULongLong(),
            &generatorById(fieldOf(json, "generator", "").toString()),
            sizeOfField(json, "easiest"),
            sizeOfField(json, "hardest"),
            shapesByIds(idsOfField(json, "shapes")),
            outlinesByIds(idsOfField(json, "outlines")),
            fieldOf(json, "sameLevel", false).toBool()};
}

Puzzle readPuzzle(const QJsonObject &json, const Progress &progress)
{
    const std::optional<Recipe> recipe =
        json.contains(u"code") ? std::optional(recipeFromCode(fieldOf(json, "code", "").toString()))
                               : std::nullopt;
    Puzzle puzzle =
        Puzzle::of(recipe ? generate(*recipe, progress)
                          : readEmbeddedMaze(fieldOf(json, "maze", "").toString(), progress),
                   recipe, progress);
    puzzle.isOwn = fieldOf(json, "own", false).toBool() || !recipe;
    return puzzle;
}

QJsonObject jsonOfSet(const PuzzleSet &set)
{
    QJsonArray shapes;
    for (const Shape shape : set.shapes)
        shapes.append(infoOf(shape).id);
    QJsonArray outlines;
    for (const std::optional<Outline> &outline : set.outlines)
        outlines.append(outline ? outline->id() : "none");
    return {{"count", set.count},
            {"seed", QString::number(set.seed)},
            {"generator", set.generator->id},
            {"easiest", QJsonArray{set.easiest.width(), set.easiest.height()}},
            {"hardest", QJsonArray{set.hardest.width(), set.hardest.height()}},
            {"shapes", shapes},
            {"outlines", outlines},
            {"sameLevel", set.isOfOneLevel}};
}

QJsonObject jsonOfStyle(const BookStyle &style)
{
    QJsonObject json{{"title", style.title},
                     {"perPage", style.perPage},
                     {"paper", paperText(style.paper)},
                     {"margin", style.margin},
                     {"wallShare", style.wallShare},
                     {"answers", style.hasAnswers},
                     {"instruction", style.instruction},
                     {"titlePage", style.hasTitlePage},
                     {"nameLine", style.hasNameLine},
                     {"codes", style.showsCodes}};
    if (style.gutter)
        json.insert(u"gutter", *style.gutter);
    return json;
}

} // namespace

Book readBook(const QByteArray &bytes, const Progress &progress)
{
    const QJsonObject json = readDocument(bytes, bookFormat, bookVersion);
    const qsizetype kind = kindIds().indexOf(json["kind"].toString());
    requireField(kind >= 0, "kind");
    requireField(json["puzzles"].isArray(), "puzzles");
    Book book{readSet(json["set"].toObject()),
              readStyle(json["style"].toObject()),
              Book::Kind(kind),
              {},
              fieldOf(json, "needsPuzzles", false).toBool()};
    const QJsonArray puzzles = json["puzzles"].toArray();
    for (const auto &puzzle : puzzles) {
        const double share = double(book.puzzles.size()) / double(puzzles.size());
        if (const auto problem = failureOf([&] {
                book.puzzles.append(readPuzzle(puzzle.toObject(), progress.part(share, share)));
            }))
            throw Error(Text::tr("Maze %1").arg(book.puzzles.size() + 1) + QLatin1String(": ")
                        + *problem);
    }
    return book;
}

QByteArray bookBytes(const Book &book, const Progress &progress)
{
    QJsonArray puzzles;
    for (const Puzzle &puzzle : book.puzzles) {
        QJsonObject json = puzzle.recipe
                               ? QJsonObject{{"code", codeOf(*puzzle.recipe)}}
                               : QJsonObject{{"maze", embeddedMaze(puzzle.maze, progress)}};
        if (puzzle.isOwn)
            json.insert(u"own", true);
        puzzles.append(json);
    }
    return documentBytes({{"kind", kindIds().at(int(book.kind))},
                          {"set", jsonOfSet(book.set)},
                          {"style", jsonOfStyle(book.style)},
                          {"puzzles", puzzles},
                          {"needsPuzzles", book.needsPuzzles}},
                         bookFormat, bookVersion);
}

QList<Shape> shapesByIds(const QStringList &ids)
{
    QList<Shape> shapes;
    for (const QString &id : ids)
        shapes.append(id.trimmed() == QLatin1String(infoOf(Shape::Weave).id) ? Shape::Weave
                                                                             : shapeById(id));
    return shapes;
}

QList<std::optional<Outline>> outlinesByIds(const QStringList &ids)
{
    QList<std::optional<Outline>> outlines;
    for (const QString &id : ids)
        outlines.append(id.trimmed() == u"none" ? std::nullopt
                                                : std::optional(outlineById(id).outline()));
    return outlines;
}
