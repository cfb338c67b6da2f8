#include "generate/MazeCode.h"

#include "core/Error.h"
#include "core/Shapes.h"
#include "generate/outlines/OutlineCatalogue.h"

#include <QRegularExpression>

namespace {

QString tagOf(const GeneratorInfo &generator)
{
    return QString::fromLatin1(generator.id, 2).toUpper();
}

/// Three characters from a CRC-16, in Crockford's alphabet, which has no I, L, O or U.
QString checkOf(const QString &body)
{
    constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const quint16 sum = qChecksum(body.toUpper().toUtf8());
    QString check;
    for (const int shift : {10, 5, 0})
        check += QLatin1Char(alphabet[sum >> shift & 31]);
    return check;
}

QString fieldOf(QChar letter, QPoint point)
{
    return letter + QStringLiteral("%1.%2").arg(point.x()).arg(point.y());
}

/// Returns false for a field that is not known.
bool applyField(Recipe &recipe, const QString &field)
{
    const QStringList numbers = field.mid(1).split(u'.');
    const QPoint point(numbers.first().toInt(), numbers.last().toInt());
    const auto shape =
        std::find_if(allShapes().begin(), allShapes().end(),
                     [&](const ShapeInfo &each) { return field == QLatin1String(each.codeField); });
    if (field.startsWith(u'O'))
        return !failureOf([&] { recipe.outline = outlineById(field.mid(1)).outline(); });
    if (shape != allShapes().end())
        recipe.shape = shape->shape;
    else if (field.startsWith(u'W'))
        recipe.weave = point.x();
    else if (field == u"FAR")
        recipe.placement = Placement::Farthest;
    else if (field == u"RND")
        recipe.placement = Placement::Random;
    else if (field.startsWith(u'L'))
        recipe.loops = point.x();
    else if (field.startsWith(u'T'))
        recipe.terrain = point.x();
    else if (field.startsWith(u'S'))
        recipe.start = point;
    else if (field.startsWith(u'G'))
        recipe.goals.append(point);
    else if (field.startsWith(u'X'))
        recipe.shut = point;
    else
        return false;
    return true;
}

/// Undoes what mail programs and word processors do to a code.
QString tidied(const QString &code)
{
    static const QRegularExpression space(QStringLiteral("[\\s\"'`“”]"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression dash(QStringLiteral("\\p{Pd}"));
    return code.toUpper().remove(space).replace(dash, QStringLiteral("-")).replace(u'×', u'X');
}

} // namespace

QString codeOf(const Recipe &recipe)
{
    if (recipe.outline && !recipe.outline->id())
        return {};
    QStringList fields{QStringLiteral("%1x%2").arg(recipe.size.width()).arg(recipe.size.height()),
                       tagOf(*recipe.generator), QString::number(recipe.seed)};
    if (recipe.shape != Shape::Square)
        fields.append(QLatin1String(infoOf(recipe.shape).codeField));
    if (recipe.weave > 0)
        fields.append(QStringLiteral("W%1").arg(recipe.weave));
    if (recipe.outline)
        fields.append(u'O' + QString::fromLatin1(recipe.outline->id()).toUpper());
    if (recipe.loops > 0)
        fields.append(QStringLiteral("L%1").arg(recipe.loops));
    if (recipe.terrain > 0)
        fields.append(QStringLiteral("T%1").arg(recipe.terrain));
    if (recipe.placement != Placement::Corners)
        fields.append(recipe.placement == Placement::Farthest ? QStringLiteral("FAR")
                                                              : QStringLiteral("RND"));
    if (recipe.start)
        fields.append(fieldOf(u'S', *recipe.start));
    for (const QPoint goal : recipe.goals)
        fields.append(fieldOf(u'G', goal));
    if (recipe.shut)
        fields.append(fieldOf(u'X', *recipe.shut));
    const QString body = fields.join(u'-');
    return body + u'-' + checkOf(body);
}

bool looksLikeCode(const QString &text)
{
    static const QRegularExpression opening(QStringLiteral("^\\d+X\\d+-[A-Z0-9.-]+$"));
    constexpr qsizetype longest = 100'000;
    return text.size() < longest && opening.match(tidied(text)).hasMatch();
}

Recipe recipeFromCode(const QString &code)
{
    static const QRegularExpression shape(
        QStringLiteral("^((\\d{1,9})X(\\d{1,9})-([A-Z]{2})-(\\d+)(-.+)?)-(\\w{3})$"));
    const QRegularExpressionMatch match = shape.match(tidied(code));
    if (!match.hasMatch())
        throw Error(Text::tr("“%1” is not a maze code. A code looks like %2.")
                        .arg(code.left(60), codeOf(Recipe().withSeed(1))));
    const QString check =
        match.captured(7).replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    if (check != checkOf(match.captured(1)))
        throw Error(
            Text::tr(
                "The maze code “%1” is mistyped: its last three characters do not match the rest.")
                .arg(code.left(60)));

    const auto generator =
        std::find_if(allGenerators().begin(), allGenerators().end(),
                     [&](const GeneratorInfo &each) { return tagOf(each) == match.captured(4); });
    bool isKnown = false;
    Recipe recipe;
    recipe.size = {match.captured(2).toInt(), match.captured(3).toInt()};
    recipe.seed = match.captured(5).toULongLong(&isKnown);
    for (const QString &field : match.captured(6).split(u'-', Qt::SkipEmptyParts))
        isKnown = applyField(recipe, field) && isKnown;
    if (!isKnown || generator == allGenerators().end())
        throw Error(
            Text::tr("The maze code “%1” needs a newer version of Mazerace.").arg(code.left(60)));
    recipe.generator = &*generator;
    recipe.validate();
    return recipe;
}
