// The memory of a map: its header, its buckets, and the descriptor that gives their shape.
// runtime/map.h explains how they work together.
#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/type.h"
#include "runtime/values.h"

namespace gomap::rt {

// Eight tophash bytes are one word, which a single instruction can search.
inline constexpr int kBucketSlots = 8;

// A larger key or element is stored behind a pointer, so that empty slots waste little and growth moves little.
inline constexpr int64_t kLargestInlineEntry = 128;

// A slot's tophash byte is the top byte of its key's hash, or one of these marks.
enum Tophash : uint8_t {
  kEmptyToEnd = 0,  // Empty, and so is the rest of the chain: a search can stop here.
  kEmpty = 1,
  kMovedLow = 2,    // Evacuated to the bucket of the same index in the new array.
  kMovedHigh = 3,   // Evacuated to the upper half of the new array.
  kMovedEmpty = 4,  // Was empty when its bucket was evacuated.
  kSmallestTophash = 5,
};

// The tophash bytes are followed by eight keys, eight elements and a pointer to the next bucket of the chain.
struct Bucket {
  uint8_t tophash[kBucketSlots];

  [[nodiscard]] bool evacuated() const { return tophash[0] > kEmpty && tophash[0] < kSmallestTophash; }
};

// How a map type hashes and compares keys. Each names one instantiation of the same algorithm.
enum class KeyPolicy : uint8_t {
  Bits32,
  Bits64,
  Pointer,
  String,
  Bits128,   // Sixteen bytes without padding, pointers or floats.
  Bytes,     // The same, of any other size.
  General,   // Any key, and any map with keys or elements behind pointers.
  Observed,  // Not a way to treat keys: every map type has it while a MapObserver is installed.
};

struct MapType {
  const Type* key;
  const Type* element;
  KeyPolicy policy;
  KeyPolicy unobservedPolicy;
  bool indirectKey;
  bool indirectElement;
  bool bucketHasPointers;  // Not counting the overflow pointer.
  bool keyMayBeNaN;        // Some keys are not equal to themselves.
  bool overwritesKey;      // Equal keys can differ, as +0 and -0 do, so an assignment stores the key again.
  uint32_t keySlotSize;
  uint32_t elementSlotSize;
  uint32_t elementsOffset;
  uint32_t overflowOffset;
  uint32_t bucketSize;

  [[nodiscard]] Bucket* bucketAt(Bucket* array, uint64_t index) const {
    return reinterpret_cast<Bucket*>(reinterpret_cast<char*>(array) + index * bucketSize);
  }
  [[nodiscard]] char* keySlot(Bucket* bucket, size_t slot) const {
    return reinterpret_cast<char*>(bucket + 1) + slot * keySlotSize;
  }
  [[nodiscard]] char* elementSlot(Bucket* bucket, size_t slot) const {
    return reinterpret_cast<char*>(bucket) + elementsOffset + slot * elementSlotSize;
  }
  [[nodiscard]] Bucket*& overflow(Bucket* bucket) const {
    return *reinterpret_cast<Bucket**>(reinterpret_cast<char*>(bucket) + overflowOffset);
  }
  [[nodiscard]] Bucket* bucketBefore(Bucket* first, const Bucket* later) const {
    while (overflow(first) != later) first = overflow(first);
    return first;
  }

  // The key and the element themselves, wherever they are stored.
  [[nodiscard]] char* keyAt(Bucket* bucket, size_t slot) const {
    return indirectKey ? load<char*>(keySlot(bucket, slot)) : keySlot(bucket, slot);
  }
  [[nodiscard]] char* elementAt(Bucket* bucket, size_t slot) const {
    return indirectElement ? load<char*>(elementSlot(bucket, slot)) : elementSlot(bucket, slot);
  }
};

// The key and element types must be finished. The result lives for ever.
const MapType* makeMapType(const Type& key, const Type& element);

struct MapExtra;

// A Go map value is a pointer to this. The fields up to `extra` are the classic header, which programs read through
// unsafe; their classic names are on the right.
struct Map {
  enum Flag : uint8_t {
    kLoopOnBuckets = 1,     // A loop may be using `buckets`.
    kLoopOnOldBuckets = 2,  // A loop may be using `oldBuckets`.
    kWriting = 4,
    kSameSizeGrowth = 8,
  };

  int64_t count;
  uint8_t flags;
  uint8_t bucketBits;      // B: there are 2^B buckets.
  uint16_t overflowCount;  // noverflow: exact up to B = 15, a sample beyond.
  uint32_t seed;           // hash0
  Bucket* buckets;
  Bucket* oldBuckets;       // Null unless the map is growing.
  uint64_t nextToEvacuate;  // nevacuate: every old bucket below it has moved.
  MapExtra* extra;

  const void* origin;         // Where the map was made, in the terms of whoever made it.
  uint32_t overflowBuckets;   // Exact. These two let a script look at a large map without a walk over it.
  uint32_t evacuatedBuckets;  // In this growth.

  [[nodiscard]] bool growing() const { return oldBuckets != nullptr; }
  [[nodiscard]] bool doubling() const { return growing() && (flags & kSameSizeGrowth) == 0; }
  [[nodiscard]] uint64_t bucketCount() const { return uint64_t{1} << bucketBits; }
  [[nodiscard]] uint64_t oldBucketCount() const { return bucketCount() >> ((flags & kSameSizeGrowth) != 0 ? 0 : 1); }
};

// Where an entry is. The bucket is null if there is no such entry.
struct MapSlot {
  Bucket* bucket = nullptr;
  size_t slot = 0;
};

inline int64_t mapLength(const Map* map) { return map == nullptr ? 0 : map->count; }

}  // namespace gomap::rt
