#include "source/arena.h"

#include <algorithm>

namespace gomap::source {
namespace {

constexpr size_t kFirstBlockSize = 16 << 10;
constexpr size_t kMostDoublings = 6;

}  // namespace

Arena::~Arena() {
  std::for_each(cleanups_.rbegin(), cleanups_.rend(), [](Cleanup cleanup) { cleanup.destroy(cleanup.object); });
  for (std::byte* block : blocks_) delete[] block;
}

void* Arena::allocateInNewBlock(size_t size) {
  const size_t blockSize = std::max(size, kFirstBlockSize << std::min(blocks_.size(), kMostDoublings));
  std::byte* block = blocks_.emplace_back(new std::byte[blockSize]);
  next_ = block + size;
  limit_ = block + blockSize;
  return block;
}

}  // namespace gomap::source
