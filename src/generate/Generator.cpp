#include "generate/Generator.h"

Generator::Snapshot Generator::snapshot() const
{
    if (isDone())
        return {maze(), {}, std::nullopt};
    std::vector<Mark> marks(m_plot.grid().cellCount());
    for (Cell cell = 0; cell < m_plot.grid().cellCount(); ++cell) {
        const State state = m_plot.state(m_plot.spotOf(cell));
        marks[cell] = state == State::InMaze    ? Mark::None
                      : state == State::Pending ? Mark::Frontier
                                                : Mark::Uncarved;
    }
    markWork(marks);
    return {maze(), std::move(marks),
            steps() > 0 ? std::optional(m_plot.cellOf(m_head)) : std::nullopt};
}
