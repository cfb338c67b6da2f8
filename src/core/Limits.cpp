#include "core/Limits.h"

#include "core/Error.h"
#include "core/FreeMemory.h"

Grid checkedGrid(qint64 width, qint64 height)
{
    if (width < 1 || height < 1 || width > Limits::side || height > Limits::side) {
        throw Error(Text::tr("A maze has 1 to %1 cells a side, so %2x%3 is not possible.")
                        .arg(Text::number(Limits::side))
                        .arg(width)
                        .arg(height));
    }
    if (width * height > Limits::cells) {
        throw Error(Text::tr("A maze has at most %1 cells, and %2x%3 would have %4.")
                        .arg(Text::number(Limits::cells))
                        .arg(width)
                        .arg(height)
                        .arg(Text::number(width * height)));
    }
    return {int(width), int(height)};
}

void requireMemory(qint64 bytes)
{
    constexpr qint64 notWorthAsking = 32 << 20;
    if (bytes < notWorthAsking)
        return;
    const qint64 available = freeMemory().value_or(bytes);
    if (available < bytes) {
        throw Error(Text::tr("This needs about %1 of memory, and only %2 is free.")
                        .arg(QLocale().formattedDataSize(bytes, 0),
                             QLocale().formattedDataSize(available, 0)));
    }
}
