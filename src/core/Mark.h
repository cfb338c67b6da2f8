#pragma once

#include <cstdint>

/// What an algorithm says about a cell, in a byte. The theme decides how each looks.
enum class Mark : std::uint8_t {
    None,
    Frontier,
    RuledOut, ///< filled, backed out of, or erased from a walk
    Uncarved, ///< not yet part of the maze that is being built
    Active,   ///< on a generator's stack, list or walk
    Seen,     ///< out of the fog
    FirstSet = 8,
    FirstAge = 32,
    LastAge = 255,
};

inline constexpr int setMarkCount = int(Mark::FirstAge) - int(Mark::FirstSet);
inline constexpr int ageMarkCount = int(Mark::LastAge) - int(Mark::FirstAge) + 1;

/// The mark shared by all cells of the set with this name.
constexpr Mark setMark(std::uint32_t name)
{
    return Mark(int(Mark::FirstSet) + (name * 0x9E3779B1U >> 16) % setMarkCount);
}

/// The mark of moment `index` out of `count`.
constexpr Mark ageMark(std::int64_t index, std::int64_t count)
{
    return Mark(int(Mark::FirstAge)
                + (index < count ? index * ageMarkCount / count : ageMarkCount - 1));
}
