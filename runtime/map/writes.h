// Assigning to a key and deleting one.
#pragma once

#include <cstring>

#include "runtime/heap.h"
#include "runtime/map/growth.h"
#include "runtime/map/search.h"

namespace gomap::rt {

// Marks a slot empty. If nothing follows it in its chain, it and the empty slots just before it become kEmptyToEnd.
void markSlotEmpty(const MapType& type, Bucket* first, MapSlot emptied);

template <class Keys, class Observer>
class MapWrites {
 public:
  // Returns the element, for the caller to write. Only the search for a key that is present is inlined.
  [[gnu::always_inline]] static void* assign(const MapType& type, Map* map, const void* key) {
    if (map == nullptr) [[unlikely]] {
      throwPanic(Panic::Kind::Plain, "assignment to entry in nil map");
    }
    if (map->buckets == nullptr) [[unlikely]] {
      return assignFirst(type, *map, key);
    }
    const uint64_t hash = Search::hashKey(type, *map, key);
    Bucket* first = prepareBucket(type, *map, hash);
    const MapSlot found = Search::inChain(type, first, key, hash);
    if (found.bucket == nullptr) return insert(type, *map, first, key, hash);
    overwriteKey(type, found, key);
    return Keys::elementAt(type, found.bucket, found.slot);
  }

  static void erase(const MapType& type, Map* map, const void* key) {
    if (Search::isEmpty(type, map, key)) return;
    const uint64_t hash = Search::hashKey(type, *map, key);
    Bucket* first = prepareBucket(type, *map, hash);
    const MapSlot found = Search::inChain(type, first, key, hash);
    if (found.bucket == nullptr) return;

    // The key is zeroed for the collector's sake, and the element for that of the next m[k]++ in this slot.
    static constexpr char kZeros[kLargestInlineEntry] = {};
    if (type.bucketHasPointers) Keys::copy(type, type.keySlot(found.bucket, found.slot), kZeros);
    copySlot(type.elementSlot(found.bucket, found.slot), kZeros, type.elementSlotSize);
    markSlotEmpty(type, first, found);
    Observer::report({.kind = Step::Erased, .bucket = found.bucket, .slot = static_cast<unsigned>(found.slot)});
    if (found.bucket != first) returnIfEmptied(type, *map, first, found.bucket);
    if (--map->count == 0) {
      reseed(*map);
      Observer::report({.kind = Step::Reseeded});
    }
  }

 private:
  using Search = MapSearch<Keys, Observer>;
  using Growth = MapGrowth<Keys, Observer>;
  using Step = MapStep::Kind;

  // The first bucket of the hash's chain in the current array, with every entry that belongs there moved in.
  [[gnu::always_inline]] static Bucket* prepareBucket(const MapType& type, Map& map, uint64_t hash) {
    refuseConcurrentWrite(map, kConcurrentWrites);
    if (map.growing()) [[unlikely]] {
      Growth::advance(type, map, hash);
    }
    return Search::chooseBucket(type, map, hash);
  }

  // Equal keys can differ: +0 and -0, or two strings of which one holds on to a large buffer. The newer one stays.
  [[gnu::always_inline]] static void overwriteKey(const MapType& type, MapSlot entry, const void* key) {
    if constexpr (Keys::kGeneral) {
      if (type.overwritesKey) std::memmove(Keys::keyAt(type, entry.bucket, entry.slot), key, type.key->size);
    } else if constexpr (std::is_same_v<Keys, KeysOf<KeyPolicy::String>>) {
      store(Keys::keyAt(type, entry.bucket, entry.slot), load<const char*>(key));
    }
  }

  [[gnu::noinline]] static void* assignFirst(const MapType& type, Map& map, const void* key) {
    const uint64_t hash = Search::hashKey(type, map, key);
    refuseConcurrentWrite(map, kConcurrentWrites);
    map.buckets = static_cast<Bucket*>(allocate(type.bucketSize, type.bucketHasPointers));
    Observer::report({.kind = Step::AllocatedFirst});
    return fill(type, map, {Search::chooseBucket(type, map, hash), 0}, key, hash);
  }

  // Adds a key that is known to be absent, in the first free slot of its chain.
  [[gnu::noinline]] static void* insert(const MapType& type, Map& map, Bucket* bucket, const void* key, uint64_t hash) {
    while (Growth::isDue(map)) [[unlikely]] {
        Growth::begin(type, map);
        bucket = prepareBucket(type, map, hash);
      }
    SlotSet free = 0;
    while ((free = matchOccupied(*bucket) ^ kAllSlots) == 0) {
      Bucket* next = type.overflow(bucket);
      if (next == standIn()) next = replaceStandIn(type, map, bucket);
      bucket = next != nullptr ? next : Growth::extendChain(type, map, bucket);
    }
    return fill(type, map, {bucket, lowestSlot(free)}, key, hash);
  }

  [[gnu::always_inline]] static void* fill(const MapType& type, Map& map, MapSlot entry, const void* key,
                                           uint64_t hash) {
    const auto [bucket, slot] = entry;
    if (Keys::kGeneral && type.indirectElement) {
      store(type.elementSlot(bucket, slot), allocate(type.element->size, type.element->hasPointers));
    }
    if (Keys::kGeneral && type.indirectKey) {
      void* home = allocate(type.key->size, type.key->hasPointers);
      store(type.keySlot(bucket, slot), std::memcpy(home, key, type.key->size));
    } else {
      Keys::copy(type, keySlotOf<Keys>(type, bucket, slot), key);
    }
    setTophash(*bucket, slot, tophashOf(hash));
    map.count += 1;
    Observer::report({.kind = Step::Inserted, .bucket = bucket, .slot = static_cast<unsigned>(slot)});
    return Keys::elementAt(type, bucket, slot);
  }
};

}  // namespace gomap::rt
