#pragma once

#include <algorithm>
#include <queue>
#include <vector>

/// A binary heap that can also be read in order. `Entry::goesAfter(other)` orders it.
template<typename Entry>
class Heap
{
public:
    bool isEmpty() const { return m_entries.empty(); }
    const Entry &first() const { return m_entries.front(); }

    void add(const Entry &entry)
    {
        m_entries.push_back(entry);
        std::push_heap(m_entries.begin(), m_entries.end(), goesAfter);
    }
    Entry take()
    {
        std::pop_heap(m_entries.begin(), m_entries.end(), goesAfter);
        const Entry taken = m_entries.back();
        m_entries.pop_back();
        return taken;
    }

    /// Calls `visit(entry)` in the order of taking until it returns false, and goes down the tree
    /// only so far.
    template<typename Visit>
    void forEach(Visit visit) const
    {
        const auto later = [this](std::size_t a, std::size_t b) {
            return goesAfter(m_entries[a], m_entries[b]);
        };
        std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(later)> open(later);
        if (!isEmpty())
            open.push(0);
        while (!open.empty() && visit(m_entries[open.top()])) {
            const std::size_t child = 2 * open.top() + 1;
            open.pop();
            for (std::size_t index = child; index < std::min(child + 2, m_entries.size()); ++index)
                open.push(index);
        }
    }

private:
    static constexpr auto goesAfter = [](const Entry &a, const Entry &b) { return a.goesAfter(b); };

    std::vector<Entry> m_entries;
};
