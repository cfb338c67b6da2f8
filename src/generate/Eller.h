#pragma once

#include "core/Branchless.h"
#include "generate/RowByRow.h"
#include "generate/carving/RowSets.h"

/// Builds row by row, and remembers only which cells of the current row are joined. Neighbours from
/// different sets are joined at random; each set goes down at least once; the last row joins all
/// that are left. O(cells).
class Eller final : public RowByRow
{
public:
    Eller(const Region &region, std::uint64_t seed)
        : RowByRow(region, seed)
        , m_sets(region.grid().width())
    {
    }

    void advance(Steps count) override
    {
        sweep(count, [this] { step(); });
    }

private:
    void step()
    {
        const auto [wantsRight, wantsDown] = m_random.twoCoins();

        const bool mayGoRight = allOf(!m_sets.isJoinedToRight(x()), !isLastColumn());
        const bool goesRight = allOf(mayGoRight, anyOf(wantsRight, isLastRow()));
        m_sets.joinToRightIf(goesRight, x());
        m_carving.carveIf(goesRight, m_head, Direction::East);

        // The column then stands for the cell below: in the same set, or in a new one.
        const bool goesDown = allOf(!isLastRow(), anyOf(wantsDown, m_sets.isAlone(x())));
        m_sets.detachIf(!goesDown, x());
        m_carving.carveIf(goesDown, m_head, Direction::South);
    }

    void markWork(std::vector<Mark> &marks) const override
    {
        const int width = m_carving.grid().width();
        std::vector<bool> isMarked(width);
        for (int first = 0; first < width; ++first) {
            for (int column = first; !isMarked[column]; column = m_sets.next(column)) {
                isMarked[column] = true;
                if (column >= x() || !isLastRow())
                    marks[cellInRow(column) + (column < x() ? width : 0)] = setMark(first);
            }
        }
    }

    RowSets m_sets;
};
