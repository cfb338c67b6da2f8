#pragma once

#include "core/Prefetch.h"
#include "core/Random.h"
#include "generate/carving/Carving.h"

#include <deque>

/// Cells from the oldest to the newest, of which one is chosen at a time. Its draws are part of
/// what a seed means.
class GrowingList
{
public:
    using Entry = std::uint32_t;

    auto begin() const { return m_cells.begin(); }
    auto end() const { return m_cells.end(); }

    void add(Carving::PaddedIndex cell) { m_cells.push_back(Entry(cell)); }
    Entry &newest() { return m_cells.back(); }

    /// The list and the grid outgrow the cache, so each place in the list is drawn a few turns
    /// early: first its entry is fetched, then its cell. A place that is gone by then is the
    /// newest.
    Entry &anyAtRandom(const auto &carving, Random &random)
    {
        const std::size_t place = m_coming.front();
        m_coming = {m_coming[1], m_coming[2], m_coming[3],
                    m_dropped + random.below(std::uint32_t(m_cells.size()))};
        carving.prefetchAround(entryAt(m_coming[1]));
        prefetch(&entryAt(m_coming[3]));
        return entryAt(place);
    }

    void remove(Entry &entry)
    {
        if (&entry == &newest())
            return m_cells.pop_back();
        entry = m_cells.front(); // the oldest fills the gap, so the newest stays last
        m_cells.pop_front();
        ++m_dropped;
    }

private:
    Entry &entryAt(std::size_t place)
    {
        return m_cells[std::min(place - m_dropped, m_cells.size() - 1)];
    }

    std::deque<Entry> m_cells;
    std::size_t m_dropped = 0; ///< from the front of the list; places count them too
    std::array<std::size_t, 4> m_coming{};
};
