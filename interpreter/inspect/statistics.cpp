#include "inspect/statistics.h"

#include <algorithm>

#include "runtime/map/storage.h"

namespace gomap::inspect {
namespace {

constexpr int64_t kClassicHeaderBytes = offsetof(rt::Map, origin);

// The spares come with the array, whether or not they are in use.
int64_t bucketsHeld(uint64_t bucketCount, uint64_t overflowBuckets) {
  return static_cast<int64_t>(bucketCount + std::max(overflowBuckets, rt::spareBucketCount(bucketCount)));
}

int64_t bytesHeld(const rt::MapType& type, const rt::Map& map) {
  int64_t buckets = map.buckets != nullptr ? bucketsHeld(map.bucketCount(), rt::overflowBucketsHeld(map)) : 0;
  if (map.growing()) {
    buckets += bucketsHeld(map.oldBucketCount(), map.extra != nullptr ? map.extra->oldOverflowBuckets : 0);
  }
  const int64_t behindPointers =
      (type.indirectKey ? type.key->size : 0) + (type.indirectElement ? type.element->size : 0);
  return kClassicHeaderBytes + buckets * type.bucketSize + map.count * behindPointers;
}

}  // namespace

Statistics statisticsOf(const rt::MapType& type, const rt::Map* map) {
  if (map == nullptr) return {.bucketBytes = type.bucketSize};
  return {
      .length = map->count,
      .bucketBits = map->bucketBits,
      .buckets = map->buckets != nullptr ? static_cast<int64_t>(map->bucketCount()) : 0,
      .overflowBuckets = map->overflowBuckets,
      .growing = map->growing(),
      .sameSizeGrowth = map->growing() && !map->doubling(),
      .evacuated = map->growing() ? map->evacuatedBuckets : 0,
      .bucketBytes = type.bucketSize,
      .bytes = bytesHeld(type, *map),
  };
}

}  // namespace gomap::inspect
