#include "render/MazePicture.h"

#include <QHash>

namespace {

/// A function that gives within `area` what `source` gives now.
template<typename Value>
std::function<Value(Cell)> tabulated(const std::function<Value(Cell)> &source, const Grid &grid,
                                     const QRect &area)
{
    constexpr int mostThatCanBeRead = 100'000;
    if (!source || area.width() * area.height() > mostThatCanBeRead)
        return {};
    QHash<Cell, Value> table;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            table.insert(grid.cellAt(x, y), source(grid.cellAt(x, y)));
    }
    return [table](Cell cell) { return table.value(cell); };
}

} // namespace

MazePicture MazePicture::detached(const QRect &area, std::shared_ptr<const void> keeper) const
{
    MazePicture copy = *this;
    if (!keeper && !marks.empty()) {
        const auto own = std::make_shared<ZeroedArray<Mark>>(marks.size());
        const QRect rows = area.adjusted(0, -1, 0, 1) & maze.grid().rect();
        const Cell first = maze.grid().cellAt(0, rows.top());
        std::copy_n(&marks[first], rows.height() * maze.grid().width(), &(*own)[first]);
        copy.marks = own->items();
        keeper = own;
    }
    copy.marksKeeper = std::move(keeper);
    if (trail)
        copy.trail = std::make_shared<const Route>(*trail);
    copy.figure = tabulated(figure, maze.grid(), area);
    copy.arrow = tabulated(arrow, maze.grid(), area);
    return copy;
}
