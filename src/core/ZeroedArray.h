#pragma once

#include "core/HugePages.h"

#include <cstdlib>
#include <memory>
#include <new>
#include <span>

/// A fixed array that starts as zeros. Unlike std::vector it writes nothing to get there, so it
/// is made at once at any size, and pages that are never touched take no memory.
template<typename T>
class ZeroedArray
{
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size)
        : m_items(static_cast<T *>(std::calloc(size + 1, sizeof(T))))
        , m_size(size)
    {
        if (!m_items)
            throw std::bad_alloc();
        preferHugePages(m_items.get(), size * sizeof(T));
    }

    bool isEmpty() const { return m_size == 0; }
    T &operator[](std::ptrdiff_t index) { return m_items.get()[index]; }
    const T &operator[](std::ptrdiff_t index) const { return m_items.get()[index]; }
    std::span<T> items() { return {m_items.get(), m_size}; }
    std::span<const T> items() const { return {m_items.get(), m_size}; }

private:
    struct Free
    {
        void operator()(T *items) const { std::free(items); }
    };
    std::unique_ptr<T, Free> m_items;
    std::size_t m_size = 0;
};
