#include "runtime/map/storage.h"

#include <algorithm>
#include <utility>

#include "runtime/heap.h"
#include "runtime/pages.h"
#include "runtime/random.h"

namespace gomap::rt {
namespace {

// Filling a larger array takes so much longer than faulting it in that keeping its pages for reuse gains little.
constexpr uint64_t kLargestArrayKept = 16 << 20;

// A smaller map wastes little, and is the kind whose buckets people follow by their addresses.
constexpr unsigned kLeastBitsForStandIn = 16;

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

Bucket* obtainBucket(const MapType& type, Map& map) {
  if (!hasSpareBucket(map)) {
    auto* bucket = static_cast<Bucket*>(allocate(type.bucketSize, type.bucketHasPointers));
    if (!type.bucketHasPointers) keepAlive(overflowListOf(map), bucket);
    return bucket;
  }
  MapExtra& extra = *map.extra;
  if (Bucket* returned = extra.returnedSpare) {
    extra.returnedSpare = std::exchange(type.overflow(returned), nullptr);
    extra.bucketsSaved += 1;
    return returned;
  }
  return std::exchange(extra.nextSpare, --extra.sparesLeft > 0 ? type.bucketAt(extra.nextSpare, 1) : nullptr);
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
  extra = {.oldOverflow = extra.overflow, .oldOverflowBuckets = overflowBucketsHeld(map)};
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
  Bucket* added = obtainBucket(type, map);
  countOverflowBucket(map);
  return type.overflow(last) = added;
}

void returnIfEmptied(const MapType& type, Map& map, Bucket* first, Bucket* overflow) {
  // A loop that stands in the bucket would go on into whichever chain took it next.
  if (map.bucketBits < kLeastBitsForStandIn || (map.flags & Map::kLoopOnBuckets) != 0) return;
  if (overflow->tophash[0] != kEmptyToEnd || type.overflow(overflow) != nullptr) return;
  type.overflow(type.bucketBefore(first, overflow)) = standIn();
  type.overflow(overflow) = std::exchange(map.extra->returnedSpare, overflow);
}

Bucket* replaceStandIn(const MapType& type, Map& map, Bucket* last) {
  Bucket* replacement = obtainBucket(type, map);
  map.extra->bucketsSaved -= 1;
  return type.overflow(last) = replacement;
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
