#pragma once

#include "search/frontiers/CellList.h"

#include <bit>

/// A priority queue for whole keys that lie close together (Dial's algorithm): a ring with one
/// list per key. Adding and taking cost O(1), and `serve` alone decides ties.
template<Serve serve>
class BucketQueue
{
public:
    struct Entry
    {
        CellWithParent found;
        qint64 key = 0;
    };

    /// No two keys that are held at one time may differ by more than `spread`.
    explicit BucketQueue(unsigned spread)
        : m_buckets(std::bit_ceil(spread + 1))
        , m_mask(qint64(m_buckets.size()) - 1)
    {
    }

    /// The key of the entry that was taken last.
    qint64 lowestKey() const { return m_lowest; }

    template<typename OneOrMore>
    void add(qint64 key, const OneOrMore &neighbours)
    {
        m_buckets[key & m_mask].add(neighbours);
    }
    /// Call before adding a key below lowestKey().
    void lowerTo(qint64 key) { m_lowest = key; }

    /// The queue must not be empty.
    CellWithParent take()
    {
        while (m_buckets[m_lowest & m_mask].isEmpty())
            ++m_lowest;
        return m_buckets[m_lowest & m_mask].take();
    }

    /// Calls `visit(entry)` in the order of taking, until it returns false.
    template<typename Visit>
    void forEach(Visit visit) const
    {
        for (qint64 key = m_lowest; key <= m_lowest + m_mask; ++key) {
            const CellList<serve> &bucket = m_buckets[key & m_mask];
            for (qint64 i = 0; i < bucket.size(); ++i) {
                if (!visit(Entry{bucket.at(i), key}))
                    return;
            }
        }
    }

private:
    std::vector<CellList<serve>> m_buckets;
    qint64 m_mask;
    qint64 m_lowest = 0;
};
