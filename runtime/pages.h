// Advice to the kernel on large stretches of the heap. It changes only what they cost.
#pragma once

#include <cstddef>

namespace gomap::rt {

inline constexpr size_t kPageBytes = 4096;
inline constexpr size_t kHugePageBytes = 2 << 20;

// For memory that will be used all over and at random: it then takes 512 times fewer page faults and TLB entries.
void preferHugePages(void* memory, size_t bytes);

// Leaves the work to the first touch of each page. `memory` must start on a page.
void zeroLazily(char* memory, size_t bytes);

}  // namespace gomap::rt
