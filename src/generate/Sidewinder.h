#pragma once

#include "core/Branchless.h"
#include "generate/RowByRow.h"

/// Carves a run to the east until a coin ends it, then opens one random cell of the run to the
/// north. The top row is a single corridor. O(cells).
class Sidewinder final : public RowByRow
{
public:
    using RowByRow::RowByRow;

    void advance(Steps count) override
    {
        sweep(count, [this] { step(); });
    }

private:
    void step()
    {
        ++m_runLength;
        const bool goesOn = allOf(anyOf(m_random.coin(), isFirstRow()), !isLastColumn());
        const PaddedIndex cellOfRun = m_head - m_random.below(m_runLength);
        m_carving.carveIf(goesOn, m_head, Direction::East);
        m_carving.carveIf(!goesOn && !isFirstRow(), cellOfRun, Direction::North);
        m_runLength *= int(goesOn); // a run that ends starts again from nothing
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        std::fill_n(marks.begin() + cellInRow(x() - m_runLength), m_runLength, Mark::Active);
    }

    int m_runLength = 0;
};
