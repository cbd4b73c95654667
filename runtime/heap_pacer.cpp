#include "runtime/heap_pacer.h"

#include <algorithm>

namespace gomap::rt {
namespace {

// Each collection has a fixed cost, so a small heap may allocate more between two than GOGC alone would let it. The
// least budget still fits a core's own cache.
constexpr uint64_t kLeastBudget = 1 << 20;
constexpr uint64_t kSmallHeapBudget = 8 << 20;
constexpr uint64_t kFirstStressedBudget = 4096;

// A memory limit is soft: a heap that cannot stay within it still grows by this share between collections.
constexpr uint64_t kLeastShareNearLimit = 8;

// A smaller heap is not reported when it doubles. Under stress, every 16th collection is reported as a doubling.
constexpr uint64_t kLeastHeapToWatch = 256 << 10;
constexpr uint64_t kStressedCollectionsPerNews = 16;

}  // namespace

void HeapPacer::collected(uint64_t retainedBytes) {
  retainedBytes_ = retainedBytes;
  awaitedBytes_ = 0;
  noteGrowth();
  collections_ += 1;
}

uint64_t HeapPacer::budget() const {
  // Stress eases off as it goes, so that a long program still ends.
  if (stressed_) return kFirstStressedBudget + collections_ * 64 + retainedBytes_ / 64;
  const uint64_t headroom = limit_ - std::min<uint64_t>(limit_, retainedBytes_ + awaitedBytes_);
  const uint64_t byLimit = std::max({headroom, retainedBytes_ / kLeastShareNearLimit, kLeastBudget});
  if (percent_ < 0) return byLimit;
  const uint64_t ifSmall = std::min(kSmallHeapBudget, kLeastBudget + 4 * retainedBytes_);
  return std::min(byLimit, std::max(ifSmall, retainedBytes_) / 100 * std::max(percent_, 1));
}

void HeapPacer::noteGrowth() {
  uint64_t& least = leastRetainedSinceNews_;
  least = std::min(least, retainedBytes_);
  const bool pretends = stressed_ && collections_ % kStressedCollectionsPerNews == 0;
  if (!pretends && retainedBytes_ < 2 * std::max(least, kLeastHeapToWatch)) return;
  least = retainedBytes_;
  hasDoubled_ = true;
}

}  // namespace gomap::rt
