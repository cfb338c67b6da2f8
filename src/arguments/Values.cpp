#include "arguments/Values.h"

#include "core/Error.h"
#include "core/Limits.h"

#include <QRegularExpression>

qint64 numberFromText(const QString &text, const QString &what, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        throw Error(Text::tr("%1 takes a whole number from %2 to %3, not “%4”.")
                        .arg(what, Text::number(least), Text::number(most), text));
    return number;
}

quint64 seedFromText(const QString &text)
{
    bool isNumber = false;
    const quint64 seed = text.toULongLong(&isNumber);
    if (!isNumber)
        throw Error(Text::tr("A seed is a whole number from 0 to %1, not “%2”.")
                        .arg(std::numeric_limits<quint64>::max())
                        .arg(text));
    return seed;
}

QSize sizeFromText(const QString &text, Shape shape)
{
    if (shape == Shape::Circle) {
        const qint64 rings =
            numberFromText(text.trimmed(), Text::tr("The size of a circle"), 1, Limits::shapedSide);
        return checkedGrid(rings, rings, shape).size();
    }
    static const QRegularExpression form(
        QStringLiteral("^\\s*(-?\\d{1,18})\\s*[xX×]\\s*(-?\\d{1,18})\\s*$"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Error(Text::tr("A size is a width and a height from 1 to %1, as in 35x25, not “%2”.")
                        .arg(Text::number(Limits::side), text));
    return checkedGrid(match.captured(1).toLongLong(), match.captured(2).toLongLong(), shape)
        .size();
}

QPoint pointFromText(const QString &text)
{
    static const QRegularExpression form(
        QStringLiteral("^\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*$"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Error(
            Text::tr("A cell is given as x,y from 0,0 at the top left, not “%1”.").arg(text));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

int choiceFromText(const QString &text, const QString &what, const QStringList &choices)
{
    const qsizetype index = choices.indexOf(text.trimmed().toLower());
    if (index < 0)
        throw Error(Text::tr("%1 takes one of %2, not “%3”.")
                        .arg(what, choices.join(QLatin1String(", ")), text));
    return int(index);
}
