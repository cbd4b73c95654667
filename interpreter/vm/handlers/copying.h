// Copying values, where most are a word or two and a call of memmove would cost more than the copy.
#pragma once

#include <cstring>
#include <utility>

#include "bytecode/function.h"
#include "runtime/values.h"

namespace gomap::vm {

// Copies a value a slot at a time, reading all before it writes.
template <size_t kSlots>
[[gnu::always_inline]] inline void copySlots(void* to, const void* from) {
  static_assert(kSlots >= 1 && kSlots <= 4);
  const auto* source = static_cast<const std::byte*>(from);
  auto* target = static_cast<std::byte*>(to);
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) __attribute__((always_inline)) {
    const int64_t words[] = {rt::load<int64_t>(source + kIndex * bytecode::kSlotSize)...};
    (rt::store(target + kIndex * bytecode::kSlotSize, words[kIndex]), ...);
  }
  (std::make_index_sequence<kSlots>{});
}

// Copies exactly `size` bytes, without a call for the sizes of Go's basic types. The two may overlap.
[[gnu::always_inline]] inline void copyValue(void* to, const void* from, int64_t size) {
  if (size == 8) return copySlots<1>(to, from);
  if (size == 16) return copySlots<2>(to, from);
  if (size == 1) return rt::store(to, rt::load<uint8_t>(from));
  if (size == 24) return copySlots<3>(to, from);
  if (size == 4) return rt::store(to, rt::load<uint32_t>(from));
  if (size != 0) std::memmove(to, from, size);
}

// The same into slots, of which it zeroes what is left over.
[[gnu::always_inline]] inline void copyToSlots(std::byte* to, const void* from, int64_t size) {
  if (size == 1) return rt::store<uint64_t>(to, rt::load<uint8_t>(from));
  if (size == 4) return rt::store<uint64_t>(to, rt::load<uint32_t>(from));
  copyValue(to, from, size);
  if (size % bytecode::kSlotSize != 0) std::memset(to + size, 0, bytecode::wholeSlots(size) - size);
}

[[gnu::always_inline]] inline void zeroSlots(std::byte* to, int64_t size) {
  if (size > 2 * int64_t{bytecode::kSlotSize}) {
    std::memset(to, 0, bytecode::wholeSlots(size));
  } else if (size > 0) {
    rt::store<int64_t>(to, 0);
    rt::store<int64_t>(to + bytecode::wholeSlots(size) - bytecode::kSlotSize, 0);
  }
}

}  // namespace gomap::vm
