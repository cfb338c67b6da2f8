#include "render/FloorRaster.h"

#include "render/CellColours.h"
#include "render/WallRow.h"

namespace {

/// Fills `count` pixels and may spill into three more, which is much quicker for short runs.
QRgb *run(QRgb *pixels, int count, QRgb colour)
{
    int done = 0;
    do {
        std::fill_n(pixels + done, 4, colour);
        done += 4;
    } while (done < count);
    return pixels + count;
}

void rasterNear(const Canvas &canvas, const QRect &area, const MazePicture &picture,
                const Projection &projection, const Theme &theme)
{
    const Grid &grid = picture.maze.grid();
    const CellColours colours(picture, theme, projection.cell);
    const int cell = int(projection.cell);
    const int wall = int(projection.wall);
    const QPoint origin = projection.origin.toPoint();
    // At the smallest sizes walls would drown the floors, so they begin to fade.
    const QRgb wallColour =
        mixed(theme.wall, theme.floor, cell < 4 && theme.fadesFineWalls ? 0.2 * (4.5 - cell) : 0)
            .rgb();

    // One more column and row than the maze has hold its east and south walls.
    const QRect cells = projection.cellsIn(area) & QRect(0, 0, grid.width() + 1, grid.height() + 1);
    const int skipped = area.left() - origin.x() - cells.left() * cell;
    std::vector<QRgb> wallLine(std::size_t(cells.width()) * cell + 4);
    std::vector<QRgb> floorLine(wallLine.size());
    WallRow walls(picture, cells.left(), cells.width());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        walls.moveTo(y);
        const Cell rowStart = grid.cellAt(0, std::min(y, grid.height() - 1));
        QRgb *upper = wallLine.data();
        QRgb *lower = floorLine.data();
        for (int i = 0; i < cells.width(); ++i) {
            const Cell here = rowStart + std::min(cells.left() + i, grid.width() - 1);
            const std::array<QRgb, 2> colour{
                colours.of(picture.markAt(here), picture.maze.dataOf(here)), wallColour};
            upper = run(run(upper, wall, colour[walls.hasPost(i)]), cell - wall,
                        colour[walls.hasNorth(i)]);
            lower = run(run(lower, wall, colour[walls.hasWest(i)]), cell - wall, colour[0]);
        }
        const int top = origin.y() + y * cell;
        for (int line = std::max(top, area.top()); line <= std::min(top + cell - 1, area.bottom());
             ++line)
            std::copy_n((line < top + wall ? wallLine : floorLine).data() + skipped, area.width(),
                        canvas.row(line) + area.left());
    }
}

QRgb average(QRgb a, QRgb b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7FU);
}

void rasterFar(const Canvas &canvas, const QRect &area, const MazePicture &picture,
               const Projection &projection, const Theme &theme)
{
    const Grid &grid = picture.maze.grid();
    const CellColours colours(picture, theme, projection.cell);
    // Block mazes alternate between wall and corridor, and single samples of that would be moiré.
    const int extra = int(picture.maze.hasBlocks() && projection.cell < 1
                          && std::min(grid.width(), grid.height()) > 1);
    const auto sample = [&](int pixel, double origin, int count) {
        return std::clamp(int((pixel + 0.5 - origin) / projection.cell), 0, count - 1 - extra);
    };
    std::vector<int> columns(area.width());
    for (int x = 0; x < area.width(); ++x)
        columns[x] = sample(area.left() + x, projection.origin.x(), grid.width());

    // Rows that say nothing are read from these, which stay in the cache.
    const std::vector<Mark> noMarks(2 * std::size_t(grid.width()));
    const std::vector<CellData> plainCells(grid.width(), CellData(Direction::North));
    const bool isPlain =
        projection.cell < 0.3 && !picture.maze.hasTerrain() && !picture.maze.hasSolidCells();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Cell first = grid.cellAt(0, sample(y, projection.origin.y(), grid.height()));
        const Mark *marks = picture.marks.empty() ? noMarks.data() : &picture.marks[first];
        const CellData *cellData = isPlain ? plainCells.data() : &picture.maze.cellData()[first];
        const auto at = [&](int index) { return colours.of(marks[index], cellData[index]); };
        const int below = grid.width();
        if (extra == 0)
            std::transform(columns.begin(), columns.end(), canvas.row(y) + area.left(), at);
        else
            std::transform(columns.begin(), columns.end(), canvas.row(y) + area.left(), [&](int x) {
                return average(average(at(x), at(x + 1)),
                               average(at(x + below), at(x + below + 1)));
            });
    }
}

} // namespace

void rasterFloors(const Canvas &canvas, const MazePicture &picture, const Projection &projection,
                  const Theme &theme)
{
    const QRect all = canvas.rect();
    const QRect area =
        QRectF(projection.origin, projection.sizeOf(picture.maze.grid().size())).toAlignedRect()
        & all;
    for (int y = 0; y < all.height(); ++y) {
        const bool crosses = y >= area.top() && y <= area.bottom();
        std::fill(canvas.row(y), canvas.row(y) + (crosses ? area.left() : all.width()),
                  theme.panel.rgb());
        if (crosses)
            std::fill(canvas.row(y) + area.right() + 1, canvas.row(y) + all.width(),
                      theme.panel.rgb());
    }
    if (area.isEmpty())
        return;
    if (projection.wall > 0)
        return rasterNear(canvas, area, picture, projection, theme);
    // An outline stands in for the outer wall.
    for (const QRect &side :
         {area.adjusted(-1, -1, 1, -area.height()), area.adjusted(-1, area.height(), 1, 1),
          area.adjusted(-1, 0, -area.width(), 0), area.adjusted(area.width(), 0, 1, 0)})
        canvas.fill(side, (picture.maze.isOutlined() ? theme.panel : theme.dimText).rgb());
    rasterFar(canvas, area, picture, projection, theme);
}
