#include "render/MazePicture.h"

#include <QHash>

namespace {

/// A function that gives within `area` what `source` gives now.
template<typename Value>
std::function<Value(Cell)> tabulated(const std::function<Value(Cell)> &source,
                                     const Geometry &geometry, const QRect &area)
{
    constexpr int mostThatCanBeRead = 100'000;
    if (!source || area.width() * area.height() > mostThatCanBeRead)
        return {};
    QHash<Cell, Value> table;
    forCellsIn(geometry, area, [&](Cell cell) {
        for (; cell < geometry.grid().cellCount(); cell += geometry.grid().surfaceCount())
            table.insert(cell, source(cell));
    });
    return [table](Cell cell) { return table.value(cell); };
}

} // namespace

DirectionSet MazePicture::openingsOf(Cell cell) const
{
    DirectionSet sides;
    for (const Opening &opening : openings)
        sides = opening.cell == cell ? sides | opening.side : sides;
    return sides;
}

MazePicture MazePicture::detached(const QRect &area, std::shared_ptr<const void> keeper) const
{
    MazePicture copy = *this;
    if (!keeper && !marks.empty()) {
        const auto own = std::make_shared<ZeroedArray<Mark>>(marks.size());
        for (const auto [first, end] : geometry().cellsIn(area.adjusted(-1, -1, 1, 1))) {
            for (Cell layer = 0; layer < maze.grid().cellCount();
                 layer += maze.grid().surfaceCount())
                std::copy_n(marks.begin() + layer + first, end - first,
                            own->items().begin() + layer + first);
        }
        copy.marks = own->items();
        keeper = own;
    }
    copy.marksKeeper = std::move(keeper);
    if (trail)
        copy.trail = std::make_shared<const Route>(*trail);
    if (path)
        copy.path = std::make_shared<const Route>(*path);
    copy.figure = tabulated(figure, geometry(), area);
    copy.arrow = tabulated(arrow, geometry(), area);
    copy.overestimates = tabulated(overestimates, geometry(), area);
    return copy;
}
