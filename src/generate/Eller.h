#pragma once

#include "generate/RowByRow.h"

#include <numeric>

/// The sets of one row. Passages cannot cross, so each set can be kept as a ring of columns from
/// left to right, and two neighbours are joined exactly when one follows the other in its ring.
class RowSets
{
public:
    explicit RowSets(int width)
        : m_next(width + 1)
    {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    bool isJoinedToRight(int column) const { return m_next[column] == column + 1; }
    bool isAlone(int column) const { return m_next[column] == column; }
    int next(int column) const { return m_next[column]; }

    // Both take a condition, and rewrite links as they are where it is false: it is the toss of a
    // coin, which a branch would mispredict half the time.

    void joinToRightIf(bool wanted, int column)
    {
        const int oldNext = m_next[column];
        const int newNext = wanted ? column + 1 : oldNext;
        link(m_previous[newNext], oldNext);
        link(column, newNext);
    }
    void detachIf(bool wanted, int column)
    {
        const int previous = m_previous[column];
        const int next = m_next[column];
        link(previous, wanted ? next : column);
        link(column, wanted ? column : next);
    }

private:
    void link(int from, int to)
    {
        m_next[from] = to;
        m_previous[to] = from;
    }

    std::vector<int> m_next;
    std::vector<int> m_previous;
};

/// Builds row by row, and remembers only which cells of the current row are joined. Neighbours from
/// different sets are joined at random; each set goes down at least once; the last row joins all
/// that are left. O(cells).
class Eller final : public RowByRow
{
public:
    Eller(const Grid &grid, std::uint64_t seed)
        : RowByRow(grid, seed)
        , m_sets(grid.width())
    {
    }

    void advance(Steps count) override
    {
        sweep(count, [this] { step(); });
    }

private:
    void step()
    {
        const int twoCoins = indexOf(m_random.direction());
        const bool wantsRight = twoCoins / 2 != 0;
        const bool wantsDown = twoCoins % 2 != 0;
        const bool isLast = isLastRow();

        const bool goesRight =
            int(wantsRight || isLast) & int(!m_sets.isJoinedToRight(x())) & int(!isLastColumn());
        m_sets.joinToRightIf(goesRight, x());
        m_carving.carveIf(goesRight, m_head, Direction::East);

        // The column then stands for the cell below: in the same set, or in a new one.
        const bool goesDown = (int(wantsDown) | int(m_sets.isAlone(x()))) & int(!isLast);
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
