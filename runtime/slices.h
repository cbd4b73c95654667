// Making and growing slices, with the capacities that Go gives them.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "runtime/type.h"
#include "runtime/values.h"

namespace gomap::rt {

// make([]T, size, capacity), with its panics.
Slice makeSlice(int64_t elementSize, bool hasPointers, int64_t size, int64_t capacity);
inline Slice makeSlice(const Type& element, int64_t size, int64_t capacity) {
  return makeSlice(element.size, element.hasPointers, size, capacity);
}

// What append does when `newSize` exceeds the capacity: a larger copy of size `newSize`, zeroed after the old elements.
Slice growSlice(int64_t elementSize, bool hasPointers, Slice slice, int64_t newSize);
inline Slice growSlice(const Type& element, Slice slice, int64_t newSize) {
  return growSlice(element.size, element.hasPointers, slice, newSize);
}

// append(slice, elements[:count]...).
inline Slice appendElements(int64_t elementSize, bool hasPointers, Slice slice, const void* elements, int64_t count) {
  if (count == 0) return slice;
  const int64_t oldSize = slice.size;
  if (count > slice.capacity - oldSize) {
    slice = growSlice(elementSize, hasPointers, slice, static_cast<int64_t>(static_cast<uint64_t>(oldSize) + count));
  } else {
    slice.size += count;
  }
  std::memmove(static_cast<char*>(slice.data) + oldSize * elementSize, elements, count * elementSize);
  return slice;
}

inline Slice appendBytes(Slice bytes, std::string_view text) {
  return appendElements(1, false, bytes, text.data(), static_cast<int64_t>(text.size()));
}

// The bytes that Go's allocator would hand out for a request of this size.
uint64_t roundUpToSizeClass(uint64_t bytes, bool hasPointers);

}  // namespace gomap::rt
