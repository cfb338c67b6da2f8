#include "search/Program.h"

#include "core/Text.h"

QStringList Trace::printedAt(Steps step) const
{
    constexpr qsizetype mostBytes = 4000;
    const auto endOf = [this](Steps index) {
        return index < 0                          ? 0
               : index < Steps(outputEnds.size()) ? qsizetype(outputEnds[index])
                                                  : output.size();
    };
    const qsizetype from = endOf(step - 1);
    QByteArray text = output.mid(from, std::min(endOf(step) - from, mostBytes));
    if (step == steps())
        text += errors;
    QStringList lines = QString::fromUtf8(text).split(u'\n', Qt::SkipEmptyParts);
    for (QString &line : lines)
        line = Text::printable(line.left(300));
    return lines;
}
