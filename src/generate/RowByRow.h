#pragma once

#include "generate/Generator.h"

/// The base of generators that take one step a cell, in reading order.
class RowByRow : public RectangleGenerator
{
public:
    using RectangleGenerator::RectangleGenerator;

protected:
    int x() const { return m_x; }
    bool isFirstRow() const { return m_y == 0; }
    bool isLastRow() const { return m_y == m_carving.grid().height() - 1; }
    bool isLastColumn() const { return m_x == m_carving.grid().width() - 1; }
    Cell cellInRow(int column) const { return m_carving.grid().cellAt(column, m_y); }

    /// Calls `step` with the head on each of the next `count` cells.
    template<typename Step>
    void sweep(Steps count, Step step)
    {
        repeat(count, [&] {
            m_head = m_carving.indexAt(m_x, m_y);
            step();
            if (!isLastColumn()) [[likely]] {
                ++m_x;
            } else if (isLastRow()) {
                stop();
            } else {
                m_x = 0;
                ++m_y;
            }
        });
    }

private:
    int m_x = 0;
    int m_y = 0;
};
