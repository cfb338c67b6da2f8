#pragma once

#include "generate/RowByRow.h"

/// Opens each cell to the north or to the west, by the toss of a coin. It needs no memory at all,
/// and pays with a strong diagonal grain and two straight corridors along the border. O(cells).
class BinaryTree final : public RowByRow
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
        const auto choices = DirectionSet::of(!isFirstRow(), false, false, x() > 0);
        if (!choices.isEmpty())
            m_carving.carve(m_head, m_random.pick(choices));
    }
};
