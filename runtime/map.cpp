#include "runtime/map.h"

#include "runtime/map/entries.h"
#include "runtime/map/operations.h"
#include "runtime/random.h"

namespace gomap::rt {
namespace {

using ObservedOperations = MapOperations<KeyPolicy::Observed>;

uint8_t bucketBitsFor(const MapType& type, int64_t hint) {
  if (hint <= kBucketSlots || static_cast<uint64_t>(hint) > kLargestAllocation / type.bucketSize) return 0;
  uint8_t bits = 0;
  while (isOverloaded(hint, bits)) ++bits;
  return bits;
}

// The array stays, as a map never shrinks.
void removeEveryEntry(const MapType& type, Map& map) {
  refuseConcurrentWrite(map, kConcurrentWrites);
  map.count = 0;
  map.flags &= ~Map::kSameSizeGrowth;
  map.oldBuckets = nullptr;
  map.nextToEvacuate = 0;
  if (map.extra != nullptr) *map.extra = {};
  std::memset(map.buckets, 0, (map.bucketCount() + spareBucketCount(map.bucketCount())) * type.bucketSize);
  installBucketArray(type, map, map.buckets);
  reseed(map);
}

}  // namespace

Map* makeMap(const MapType& type, int64_t hint, const void* origin) {
  Map* map = allocateObject<Map>();
  map->seed = static_cast<uint32_t>(mapHashRandom.next());
  map->origin = origin;
  if (const uint8_t bits = bucketBitsFor(type, hint)) {
    map->bucketBits = bits;
    installBucketArray(type, *map, allocateBucketArray(type, map->bucketCount()));
  }
  if (isObserved(type)) [[unlikely]] {
    mapObserver->begin(MapOperation::Make, type, map, nullptr);
    Observed::report({.kind = MapStep::Kind::Hinted, .number = static_cast<uint64_t>(hint)});
    mapObserver->end(nullptr);
  }
  return map;
}

void* mapFind(const MapType& type, const Map* map, const void* key) {
  if (isObserved(type)) return ObservedOperations::find(type, map, key);
  return withKeysOf(type,
                    [&]<KeyPolicy kPolicy>(KeysOf<kPolicy>) { return MapOperations<kPolicy>::find(type, map, key); });
}

void* mapAssign(const MapType& type, Map* map, const void* key) {
  if (isObserved(type)) return ObservedOperations::assign(type, map, key);
  return withKeysOf(type,
                    [&]<KeyPolicy kPolicy>(KeysOf<kPolicy>) { return MapOperations<kPolicy>::assign(type, map, key); });
}

void mapErase(const MapType& type, Map* map, const void* key) {
  if (isObserved(type)) return ObservedOperations::erase(type, map, key);
  withKeysOf(type, [&]<KeyPolicy kPolicy>(KeysOf<kPolicy>) { MapOperations<kPolicy>::erase(type, map, key); });
}

void mapClear(const MapType& type, Map* map) {
  const bool observed = isObserved(type);
  if (observed) mapObserver->begin(MapOperation::Clear, type, map, nullptr);
  if (mapLength(map) != 0) {
    removeEveryEntry(type, *map);
    if (observed) Observed::report({.kind = MapStep::Kind::Reseeded});
  }
  if (observed) mapObserver->end(nullptr);
}

Map* mapClone(const MapType& type, const Map* map, const void* origin) {
  if (map == nullptr) return nullptr;
  refuseConcurrentWrite(*map, "concurrent map clone and map write");
  Map* clone = makeMap(type, map->count, origin);
  // With the same seed, the entries arrive bucket by bucket and do not scatter over the cache.
  clone->seed = map->seed;
  forEachEntry(type, *map, [&](const void* key, const void* element) {
    copySlot(mapAssign(type, clone, key), element, type.element->size);
  });
  return clone;
}

void beginMapWrite(Map& map) {
  refuseConcurrentWrite(map, kConcurrentWrites);
  map.flags |= Map::kWriting;
}

void endMapWrite(Map& map) { map.flags &= ~Map::kWriting; }

}  // namespace gomap::rt
