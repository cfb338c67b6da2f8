#pragma once

#include <cstddef>

/// Asks the system to back a large block that is not yet touched with huge pages, which spares a
/// search over a large maze most of its page faults and address translations. It is only a hint.
void preferHugePages(const void *block, std::size_t bytes);
