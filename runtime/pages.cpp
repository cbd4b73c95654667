#include "runtime/pages.h"

#include <sys/mman.h>

#include <cstring>

namespace gomap::rt {

void preferHugePages(void* memory, size_t bytes) {
  if (bytes >= kHugePageBytes) madvise(memory, bytes, MADV_HUGEPAGE);
}

void zeroLazily(char* memory, size_t bytes) {
  const size_t wholePages = bytes / kPageBytes * kPageBytes;
  const size_t done = madvise(memory, wholePages, MADV_DONTNEED) == 0 ? wholePages : 0;
  std::memset(memory + done, 0, bytes - done);
}

}  // namespace gomap::rt
