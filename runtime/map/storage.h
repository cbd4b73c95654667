// Where buckets come from: the arrays, and the overflow buckets that extend a chain.
#pragma once

#include <cstdint>

#include "runtime/map/layout.h"

namespace gomap::rt {

// The collector does not scan buckets whose keys and elements have no pointers, so it misses their overflow pointers.
// This list holds on to those overflow buckets in their stead.
struct OverflowList {
  SliceOf<Bucket*> buckets;
};

struct MapExtra {
  OverflowList* overflow;     // Of `buckets`.
  OverflowList* oldOverflow;  // Of `oldBuckets`.
  Bucket* nextSpare;          // The spares lie at the end of `buckets`.
  Bucket* returnedSpare;      // The first of those that the stand-in has replaced, linked by their overflow pointers.
  uint32_t sparesLeft;
  uint32_t bucketsSaved;  // By the stand-in.
  uint32_t oldOverflowBuckets;
};

// More than 6.5 entries a bucket. A higher limit would save little memory, and lengthen chains fast.
inline bool isOverloaded(uint64_t count, unsigned bucketBits) {
  return count > kBucketSlots && count > 13 * ((uint64_t{1} << bucketBits) / 2);
}

// The 16-bit counter is exact up to here, and beyond counts a sample that keeps it in proportion.
inline constexpr unsigned kExactOverflowBits = 15;

// As many overflow buckets as buckets. Inserts alone would overload the map first, so deletes have left them sparse.
inline bool hasTooManyOverflowBuckets(const Map& map) {
  return map.overflowCount >> (map.bucketBits < kExactOverflowBits ? map.bucketBits : kExactOverflowBits) != 0;
}

// An array of 16 buckets or more is sure to need overflow buckets, and comes with some.
inline uint64_t spareBucketCount(uint64_t bucketCount) { return bucketCount / 16; }

// A zeroed array of `bucketCount` buckets and their spares.
Bucket* allocateBucketArray(const MapType& type, uint64_t bucketCount);

// Makes the map's array its old one.
void retireBucketArray(Map& map);

// Ends a growth.
void dropOldBucketArray(const MapType& type, Map& map);

// Makes a zeroed array, of the size that the header states, the map's own.
void installBucketArray(const MapType& type, Map& map, Bucket* array);

// Extends the chain that ends with `last`.
Bucket* addOverflowBucket(const MapType& type, Map& map, Bucket* last);

inline bool hasSpareBucket(const Map& map) {
  return map.extra != nullptr && (map.extra->sparesLeft > 0 || map.extra->returnedSpare != nullptr);
}

// Under churn nearly every chain comes to end in an emptied overflow bucket, and these double the map's memory. In a
// large map such a bucket becomes a spare, and this constant empty one takes its place. The chain keeps its length and
// the header its counts, so the map grows when it would have.
inline Bucket* standIn() {
  alignas(Bucket*) static constexpr char kEmptyBucket[sizeof(Bucket) + kBucketSlots * 2 * kLargestInlineEntry + 8] = {};
  return reinterpret_cast<Bucket*>(const_cast<char*>(kEmptyBucket));
}

// Puts the stand-in in the place of an overflow bucket in the chain of `first`, if it is empty and the last.
void returnIfEmptied(const MapType& type, Map& map, Bucket* first, Bucket* overflow);

// Puts a bucket that can be written in the place of the stand-in that follows `last`.
Bucket* replaceStandIn(const MapType& type, Map& map, Bucket* last);

// Those of the current array that take memory.
inline uint32_t overflowBucketsHeld(const Map& map) {
  return map.overflowBuckets - (map.extra != nullptr ? map.extra->bucketsSaved : 0);
}

// The list for the current array, which is made if need be.
OverflowList& overflowListOf(Map& map);

// Draws a new seed, so that keys which were found to collide stop doing so. The map must be empty.
void reseed(Map& map);

}  // namespace gomap::rt
