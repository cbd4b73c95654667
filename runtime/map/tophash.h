// Searching the eight slots of a bucket at once, by their tophash bytes or by a word of their keys.
#pragma once

#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "runtime/map/layout.h"

namespace gomap::rt {

// Bit i stands for slot i.
using SlotSet = unsigned;
inline constexpr SlotSet kAllSlots = 0xFF;

// The set must not be empty.
[[gnu::always_inline]] inline unsigned lowestSlot(SlotSet slots) { return __builtin_ctz(slots); }

[[gnu::always_inline]] inline uint8_t tophashOf(uint64_t hash) {
  const auto top = static_cast<uint8_t>(hash >> 56);
  return top < kSmallestTophash ? top + kSmallestTophash : top;
}

// A bucket spans several cache lines. Waiting for the tophash before asking for the others would double the wait.
[[gnu::always_inline]] inline void prefetchBucket(const MapType& type, const Bucket* bucket) {
  const auto* bytes = reinterpret_cast<const char*>(bucket);
  __builtin_prefetch(bytes);
  __builtin_prefetch(bytes + 64);
  __builtin_prefetch(bytes + type.elementsOffset);
  __builtin_prefetch(bytes + type.overflowOffset);
}

// Stores all eight bytes, because reading a word back from a store of one of its bytes stalls the processor.
[[gnu::always_inline]] inline void setTophash(Bucket& bucket, size_t slot, uint8_t tophash) {
  const size_t shift = 8 * slot;
  store(bucket.tophash, (load<uint64_t>(bucket.tophash) & ~(uint64_t{0xFF} << shift)) | uint64_t{tophash} << shift);
}

// With ordinary arithmetic on one little-endian word.
namespace portable {

inline constexpr uint64_t kEveryByte = 0x0101010101010101;
inline constexpr uint64_t kLowSevenBits = 0x7F * kEveryByte;

// Gathers the high bit of each byte.
inline SlotSet highBits(uint64_t word) { return ((word >> 7 & kEveryByte) * 0x0102040810204080) >> 56; }

// Adding 128 - n to seven bits carries into the eighth if they are at least n, and never into the next byte.
inline SlotSet atLeast(uint64_t word, uint8_t least) {
  return highBits(((word & kLowSevenBits) + (0x80 - least) * kEveryByte) | word);
}

inline SlotSet matchTophash(const Bucket& bucket, uint8_t tophash) {
  return atLeast(load<uint64_t>(bucket.tophash) ^ (tophash * kEveryByte), 1) ^ kAllSlots;
}

inline SlotSet matchOccupied(const Bucket& bucket) { return atLeast(load<uint64_t>(bucket.tophash), kSmallestTophash); }

// Which of eight 32-bit words, `kStride` bytes apart, equal `wanted`.
template <size_t kStride>
SlotSet matchWords(const char* words, uint32_t wanted) {
  SlotSet matches = 0;
  for (size_t slot = 0; slot < kBucketSlots; ++slot) {
    matches |= SlotSet{load<uint32_t>(words + slot * kStride) == wanted} << slot;
  }
  return matches;
}

}  // namespace portable

#ifdef __SSE2__
// The upper eight bytes of each vector are zero, which is neither a key's tophash nor occupied.
namespace sse2 {

[[gnu::always_inline]] inline __m128i tophashBytes(const Bucket& bucket) {
  return _mm_loadl_epi64(reinterpret_cast<const __m128i*>(bucket.tophash));
}

// `tophash` is that of a key, not a mark.
[[gnu::always_inline]] inline SlotSet matchTophash(const Bucket& bucket, uint8_t tophash) {
  const __m128i wanted = _mm_set1_epi32(static_cast<int>(tophash * 0x01010101U));
  return _mm_movemask_epi8(_mm_cmpeq_epi8(tophashBytes(bucket), wanted));
}

[[gnu::always_inline]] inline SlotSet matchOccupied(const Bucket& bucket) {
  return _mm_movemask_epi8(_mm_adds_epu8(tophashBytes(bucket), _mm_set1_epi8(0x80 - kSmallestTophash)));
}

// Four 32-bit words that lie `kStride` bytes apart.
template <size_t kStride>
[[gnu::always_inline]] inline __m128 gatherWords(const char* words) {
  if constexpr (kStride == 4) {
    return load<__m128>(words);
  } else {
    const __m128 first = gatherWords<kStride / 2>(words);
    const __m128 second = gatherWords<kStride / 2>(words + 2 * kStride);
    return _mm_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0));
  }
}

// Reads `8 * kStride` bytes.
template <size_t kStride>
[[gnu::always_inline]] inline SlotSet matchWords(const char* words, uint32_t wanted) {
  const __m128i repeated = _mm_set1_epi32(static_cast<int>(wanted));
  const __m128i low = _mm_cmpeq_epi32(_mm_castps_si128(gatherWords<kStride>(words)), repeated);
  const __m128i high = _mm_cmpeq_epi32(_mm_castps_si128(gatherWords<kStride>(words + 4 * kStride)), repeated);
  return _mm_movemask_epi8(_mm_packs_epi16(_mm_packs_epi32(low, high), _mm_setzero_si128()));
}

}  // namespace sse2

using sse2::matchOccupied;
using sse2::matchTophash;
using sse2::matchWords;
#else
using portable::matchOccupied;
using portable::matchTophash;
using portable::matchWords;
#endif

}  // namespace gomap::rt
