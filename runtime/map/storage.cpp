#include "runtime/map/storage.h"

#include <algorithm>

#include "runtime/heap.h"
#include "runtime/pages.h"
#include "runtime/random.h"

namespace gomap::rt {
namespace {

// Filling a larger array takes so much longer than faulting it in that keeping its pages for reuse gains little.
constexpr uint64_t kLargestArrayKept = 16 << 20;

MapExtra& extraOf(Map& map) {
  if (map.extra == nullptr) map.extra = allocateObject<MapExtra>();
  return *map.extra;
}

void keepAlive(OverflowList& list, Bucket* bucket) {
  SliceOf<Bucket*>& kept = list.buckets;
  if (kept.size == kept.capacity) {
    const int64_t capacity = std::max<int64_t>(4, 2 * kept.capacity);
    auto** data = static_cast<Bucket**>(allocate(capacity * sizeof(void*), true));
    std::copy(kept.begin(), kept.end(), data);
    kept = {data, kept.size, capacity};
  }
  kept[kept.size++] = bucket;
}

void countOverflowBucket(Map& map) {
  map.overflowBuckets += 1;
  if (map.bucketBits <= kExactOverflowBits || mapHashRandom.below(map.bucketCount() >> kExactOverflowBits) == 0) {
    map.overflowCount += 1;
  }
}

}  // namespace

Bucket* allocateBucketArray(const MapType& type, uint64_t bucketCount) {
  const uint64_t bytes = (bucketCount + spareBucketCount(bucketCount)) * type.bucketSize;
  void* array = allocate(bytes, type.bucketHasPointers);
  preferHugePages(array, bytes);
  return static_cast<Bucket*>(array);
}

void retireBucketArray(Map& map) {
  map.oldBuckets = map.buckets;
  map.nextToEvacuate = 0;
  if (map.extra == nullptr && map.overflowBuckets == 0) return;
  MapExtra& extra = extraOf(map);
  extra = {.oldOverflow = extra.overflow, .oldOverflowBuckets = map.overflowBuckets};
}

void dropOldBucketArray(const MapType& type, Map& map) {
  const uint64_t bytes = map.oldBucketCount() * type.bucketSize;
  if (bytes > kLargestArrayKept && (map.flags & Map::kLoopOnOldBuckets) == 0) {
    zeroLazily(reinterpret_cast<char*>(map.oldBuckets), bytes);
  }
  map.oldBuckets = nullptr;
  map.flags &= ~Map::kSameSizeGrowth;
  if (map.extra != nullptr) map.extra->oldOverflow = nullptr;
}

void installBucketArray(const MapType& type, Map& map, Bucket* array) {
  map.buckets = array;
  map.overflowCount = map.overflowBuckets = map.evacuatedBuckets = 0;
  if (const uint64_t spares = spareBucketCount(map.bucketCount())) {
    MapExtra& extra = extraOf(map);
    extra.nextSpare = type.bucketAt(array, map.bucketCount());
    extra.sparesLeft = spares;
  }
}

Bucket* addOverflowBucket(const MapType& type, Map& map, Bucket* last) {
  Bucket* added = nullptr;
  if (hasSpareBucket(map)) {
    MapExtra& extra = *map.extra;
    added = extra.nextSpare;
    extra.nextSpare = --extra.sparesLeft > 0 ? type.bucketAt(added, 1) : nullptr;
  } else {
    added = static_cast<Bucket*>(allocate(type.bucketSize, type.bucketHasPointers));
    if (!type.bucketHasPointers) keepAlive(overflowListOf(map), added);
  }
  countOverflowBucket(map);
  return type.overflow(last) = added;
}

OverflowList& overflowListOf(Map& map) {
  MapExtra& extra = extraOf(map);
  if (extra.overflow == nullptr) extra.overflow = allocateObject<OverflowList>();
  return *extra.overflow;
}

void reseed(Map& map) {
  // A running loop learns from the change that its entries are gone.
  const uint32_t earlier = map.seed;
  while (map.seed == earlier) map.seed = static_cast<uint32_t>(mapHashRandom.next());
}

}  // namespace gomap::rt
