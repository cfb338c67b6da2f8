#include "core/HugePages.h"

#include <cstdint>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

void preferHugePages([[maybe_unused]] const void *block, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    const std::size_t skipped = hugePage - reinterpret_cast<std::uintptr_t>(block) % hugePage;
    if (bytes >= 2 * hugePage)
        madvise(const_cast<char *>(static_cast<const char *>(block)) + skipped,
                (bytes - skipped) / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}
