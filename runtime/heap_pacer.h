// Decides when the heap is collected. This is only arithmetic: heap.cpp tells it what each collection has found.
#pragma once

#include <cstdint>
#include <utility>

#include "runtime/heap.h"

namespace gomap::rt {

class HeapPacer {
 public:
  // As in heap.h. Each returns the earlier setting.
  int setPercent(int percent) { return std::exchange(percent_, percent); }
  int64_t setLimit(int64_t bytes) { return bytes < 0 ? limit_ : std::exchange(limit_, bytes); }
  // From now on, asks for a collection every few kilobytes.
  void stress() { stressed_ = true; }

  // How many bytes may be allocated between the last collection and the next.
  [[nodiscard]] uint64_t allowance() const { return budget() + awaitedBytes_; }
  [[nodiscard]] uint64_t collections() const { return collections_; }

  // `retainedBytes` is the size of the blocks that hold a survivor.
  void collected(uint64_t retainedBytes);
  // Says that the last collection was made for an object of this size, which then does not bring the next one closer.
  void await(uint64_t bytes) { awaitedBytes_ = bytes; }
  // As in heap_growth.h.
  bool takeNewsOfDoubling() { return std::exchange(hasDoubled_, false); }

 private:
  [[nodiscard]] uint64_t budget() const;
  void noteGrowth();

  int percent_ = kDefaultCollectionPercent;
  int64_t limit_ = kNoMemoryLimit;
  bool stressed_ = false;

  uint64_t collections_ = 0;
  uint64_t awaitedBytes_ = 0;
  uint64_t retainedBytes_ = 0;
  uint64_t leastRetainedSinceNews_ = 0;
  bool hasDoubled_ = false;
};

}  // namespace gomap::rt
