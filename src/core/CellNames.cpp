#include "core/CellNames.h"

namespace {

constexpr int letterCount = 26;

} // namespace

bool hasLetteredCells(const Grid &grid)
{
    return grid.shape() == Shape::Circle ? grid.height() <= 8 : grid.width() <= letterCount;
}

QString columnNameOf(const Grid &grid, int x)
{
    if (!hasLetteredCells(grid))
        return QString::number(x);
    // Only the outer rings of a circle go on past Z.
    return (x < letterCount ? QString() : QStringLiteral("A")) + QChar(u'A' + x % letterCount);
}

QString rowNameOf(const Grid &grid, int y)
{
    return QString::number(y + int(hasLetteredCells(grid)));
}

QString cellNameOf(const Grid &grid, Cell cell)
{
    const QPoint point = grid.pointOf(cell);
    return columnNameOf(grid, point.x()) + (hasLetteredCells(grid) ? "" : ",")
           + rowNameOf(grid, point.y()) + (cell < grid.surfaceCount() ? "" : "′");
}
