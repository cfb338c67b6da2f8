#include "generate/Generator.h"

Generator::Snapshot Generator::snapshot() const
{
    if (isDone())
        return {maze(), {}, std::nullopt};
    Maze soFar = maze();
    std::vector<Mark> marks(soFar.grid().cellCount());
    for (Cell cell = 0; cell < Cell(marks.size()); ++cell) {
        const State state = carving().state(carving().paddedIndexOf(cell));
        marks[cell] = state == State::Untouched ? Mark::Uncarved
                      : state == State::Pending ? Mark::Frontier
                                                : Mark::None;
    }
    markWork(marks);
    return {std::move(soFar), std::move(marks),
            steps() > 0 ? std::optional(carving().cellOf(m_head)) : std::nullopt};
}
