#include "runtime/slices.h"

#include <algorithm>
#include <array>

#include "runtime/failure.h"
#include "runtime/heap.h"

namespace gomap::rt {
namespace {

// The sizes that Go's allocator deals in. Ours differ, but cap() shows these.
constexpr uint16_t kGoSizeClasses[] = {
    0,    8,    16,   24,    32,    48,    64,    80,    96,    112,   128,   144,   160,   176,   192,   208,   224,
    240,  256,  288,  320,   352,   384,   416,   448,   480,   512,   576,   640,   704,   768,   896,   1024,  1152,
    1280, 1408, 1536, 1792,  2048,  2304,  2688,  3072,  3200,  3456,  4096,  4864,  5376,  6144,  6528,  6784,  6912,
    8192, 9472, 9728, 10240, 10880, 12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672, 32768};
constexpr uint64_t kGoPageBytes = 8192;

// In Go, an object with pointers above this size gives up one word of its class to a header.
constexpr uint64_t kGoLargestWithoutHeader = 512;
constexpr uint64_t kGoHeaderBytes = 8;

bool fitsInMemory(int64_t elementSize, uint64_t count) {
  uint64_t bytes = 0;
  return static_cast<int64_t>(count) >= 0 && !__builtin_mul_overflow(elementSize, count, &bytes) &&
         bytes <= kLargestAllocation;
}

// Small slices double, and the factor then eases towards 1.25.
uint64_t nextCapacity(uint64_t capacity, uint64_t needed) {
  constexpr uint64_t kDoublesBelow = 256;
  if (needed > 2 * capacity) return needed;
  if (capacity < kDoublesBelow) return 2 * capacity;
  while (capacity < needed) capacity += (capacity + 3 * kDoublesBelow) / 4;
  return capacity;
}

}  // namespace

uint64_t roundUpToSizeClass(uint64_t bytes, bool hasPointers) {
  if (bytes <= 256) return bytes <= 32 ? (bytes + 7) / 8 * 8 : (bytes + 15) / 16 * 16;
  if (bytes > std::end(kGoSizeClasses)[-1] - kGoHeaderBytes) {
    return (bytes + kGoPageBytes - 1) / kGoPageBytes * kGoPageBytes;
  }
  const uint64_t header = hasPointers && bytes > kGoLargestWithoutHeader ? kGoHeaderBytes : 0;
  return *std::lower_bound(std::begin(kGoSizeClasses), std::end(kGoSizeClasses), bytes + header) - header;
}

Slice makeSlice(int64_t elementSize, bool hasPointers, int64_t size, int64_t capacity) {
  if (size < 0 || size > capacity || !fitsInMemory(elementSize, capacity)) [[unlikely]] {
    throwRuntimeError(fitsInMemory(elementSize, size) ? "makeslice: cap out of range" : "makeslice: len out of range");
  }
  return {allocate(elementSize * capacity, hasPointers), size, capacity};
}

Slice growSlice(int64_t elementSize, bool hasPointers, Slice slice, int64_t newSize) {
  if (newSize >= 0 && elementSize == 0) return {zeroSizedObject, newSize, newSize};
  const uint64_t wanted = nextCapacity(slice.capacity, newSize);
  if (!fitsInMemory(elementSize, wanted)) throwRuntimeError("growslice: len out of range");

  const uint64_t bytes = roundUpToSizeClass(wanted * elementSize, hasPointers);
  const uint64_t usedBytes = slice.size * elementSize;
  char* data = nullptr;
  if (hasPointers || bytes <= kLargestSmallObject) {
    data = static_cast<char*>(allocate(bytes, hasPointers));
  } else {
    data = allocateLargeBytes(bytes);
    std::memset(data + usedBytes, 0, bytes - usedBytes);
  }
  if (usedBytes > 0) std::memcpy(data, slice.data, usedBytes);
  return {data, newSize, static_cast<int64_t>(bytes / elementSize)};
}

}  // namespace gomap::rt
