#include "generate/Generator.h"

Generator::Snapshot Generator::snapshot() const
{
    if (isDone())
        return {maze(), {}, std::nullopt};
    std::vector<Mark> marks(m_carving.grid().cellCount());
    for (Cell cell = 0; cell < m_carving.grid().cellCount(); ++cell) {
        const State state = m_carving.state(m_carving.paddedIndexOf(cell));
        marks[cell] = state == State::InMaze    ? Mark::None
                      : state == State::Pending ? Mark::Frontier
                                                : Mark::Uncarved;
    }
    markWork(marks);
    return {maze(), std::move(marks),
            steps() > 0 ? std::optional(m_carving.cellOf(m_head)) : std::nullopt};
}
