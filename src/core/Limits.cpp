#include "core/Limits.h"

#include "core/Error.h"
#include "core/FreeMemory.h"

Grid checkedGrid(qint64 width, qint64 height, Shape shape)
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
    const QSize size{int(width), int(height)};
    if (shape != Shape::Square)
        requireShapedSize(size, shape);
    return Grid(size, shape);
}

void requireShapedSize(QSize size, Shape shape)
{
    if (std::max(size.width(), size.height()) > Limits::shapedSide
        || surfaceCountOf(size, shape) > Limits::shapedCells)
        throw Error(
            Text::tr(
                "With a shape, a weave or an outline, a maze has at most %1 cells, and %2 a side.")
                .arg(Text::number(Limits::shapedCells), Text::number(Limits::shapedSide)));
    if (shape == Shape::Circle && size.width() != size.height())
        throw Error(Text::tr("The size of a circle is one number, its rings."));
    const int mostRows = shape == Shape::Hexagon ? 1 : shape == Shape::Triangle ? 2 : size.height();
    if (size.width() == 1 && size.height() > mostRows)
        throw Error(Text::tr("One cell wide, the rows of this shape do not touch. Make it wider."));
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
