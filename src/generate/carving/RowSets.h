#pragma once

#include <numeric>
#include <vector>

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
