#pragma once

#include "search/CellWithParent.h"

#include <algorithm>
#include <vector>

/// Which end of a list is served first.
enum class Serve { Oldest, Newest };

/// A queue (Serve::Oldest) or a stack (Serve::Newest) of cells.
template<Serve serve>
class CellList
{
public:
    CellList() = default;
    ~CellList() = default;
    Q_DISABLE_COPY_MOVE(CellList)

    bool isEmpty() const { return m_front == m_back; }
    qint64 size() const { return m_back - m_front; }
    /// The entry that has `index` others before it.
    CellWithParent at(qint64 index) const
    {
        return serve == Serve::Oldest ? m_front[index] : m_back[-1 - index];
    }

    CellWithParent take() { return serve == Serve::Oldest ? *m_front++ : *--m_back; }

    void add(CellWithParent entry)
    {
        makeRoom();
        *m_back++ = entry;
    }

    /// Writes all slots and keeps those that count, which takes no branch.
    template<int most>
    void add(const Neighbours<most> &neighbours)
    {
        makeRoom();
        for (std::size_t i = 0; i < neighbours.items.size(); ++i)
            m_back[i] = neighbours.items[i];
        m_back += neighbours.count;
    }

private:
    void makeRoom()
    {
        if (m_limit - m_back < mostSides) [[unlikely]]
            repack();
    }

    /// Slides the entries to the start of the storage, and grows it if they fill half.
    Q_NEVER_INLINE void repack()
    {
        const std::size_t count = size();
        if (m_front != m_storage.data())
            std::copy(m_front, m_back, m_storage.data());
        if (count >= m_storage.size() / 2)
            m_storage.resize(std::max<std::size_t>(64, m_storage.size() * 3 / 2));
        m_front = m_storage.data();
        m_back = m_front + count;
        m_limit = m_front + m_storage.size();
    }

    CellWithParent *m_front = nullptr;
    CellWithParent *m_back = nullptr;
    CellWithParent *m_limit = nullptr;
    std::vector<CellWithParent> m_storage;
};
