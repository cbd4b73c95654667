// A set of the slots of one function's frame.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "bytecode/accesses.h"

namespace gomap::bytecode {

class SlotSet {
 public:
  explicit SlotSet(const Function& function)
      : first_(resultsOf(function).begin), bits_((function.frameSize / kSlotSize - first_) / kBits + 1) {}

  void add(Slots slots) {
    forEachWord(slots, [this](size_t word, uint64_t mask) { bits_[word] |= mask; });
  }
  void remove(Slots slots) {
    forEachWord(slots, [this](size_t word, uint64_t mask) { bits_[word] &= ~mask; });
  }
  [[nodiscard]] bool hasAny(Slots slots) const {
    uint64_t found = 0;
    forEachWord(slots, [&](size_t word, uint64_t mask) { found |= bits_[word] & mask; });
    return found != 0;
  }
  [[nodiscard]] bool has(int32_t slot) const { return hasAny({slot, slot + 1}); }

  std::span<uint64_t> bits() { return bits_; }
  [[nodiscard]] std::span<const uint64_t> bits() const { return bits_; }

 private:
  static constexpr uint32_t kBits = 64;

  template <class Action>
  void forEachWord(Slots slots, Action action) const {
    const uint32_t end = slots.end - first_;
    for (uint32_t bit = slots.begin - first_; bit < end;) {
      const uint32_t count = std::min(end - bit, kBits - bit % kBits);
      action(bit / kBits, ~uint64_t{0} >> (kBits - count) << bit % kBits);
      bit += count;
    }
  }

  int32_t first_;
  std::vector<uint64_t> bits_;
};

}  // namespace gomap::bytecode
