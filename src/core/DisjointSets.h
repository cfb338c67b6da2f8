#pragma once

#include "core/HugePages.h"
#include "core/Prefetch.h"

#include <cstdint>
#include <utility>
#include <vector>

/// Union-find over the numbers from 0, by size and with path halving: nearly O(1) an operation.
class DisjointSets
{
public:
    explicit DisjointSets(std::size_t count)
    {
        m_links.reserve(count);
        preferHugePages(m_links.data(), count * sizeof(std::int32_t));
        m_links.assign(count, -1);
    }

    /// The member that names the set.
    std::int32_t find(std::int32_t member) const
    {
        while (m_links[member] >= 0) {
            const std::int32_t parent = m_links[member];
            if (m_links[parent] >= 0)
                m_links[member] = m_links[parent];
            member = m_links[member];
        }
        return member;
    }

    /// Has a member brought into the cache, for a look-up that comes later.
    void prefetchMember(std::int32_t member) const { prefetch(&m_links[member]); }

    std::int32_t sizeOf(std::int32_t member) const { return -m_links[find(member)]; }

    /// Returns false if the two were in one set already. The larger set keeps its name.
    bool join(std::int32_t a, std::int32_t b)
    {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        if (m_links[a] > m_links[b])
            std::swap(a, b);
        m_links[a] += m_links[b];
        m_links[b] = a;
        return true;
    }

private:
    mutable std::vector<std::int32_t> m_links; ///< the parent, or minus the size for a set's name
};
