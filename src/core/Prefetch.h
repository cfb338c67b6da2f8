#pragma once

/// Has memory brought into the cache for a step that comes later. Only a hint.
inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}
