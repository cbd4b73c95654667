// Finding a key: the part of the map that every operation runs, and that is inlined into the VM.
#pragma once

#include "runtime/failure.h"
#include "runtime/map/keys.h"
#include "runtime/map/observer.h"
#include "runtime/map/tophash.h"

namespace gomap::rt {

// Go hashes a key before it looks at the map, so an unhashable one panics even where there is nothing to search.
void refuseUnhashableKey(const MapType& type, const void* key);

[[gnu::always_inline]] inline void refuseConcurrentWrite(const Map& map, const char* message) {
  if ((map.flags & Map::kWriting) != 0) [[unlikely]] {
    throwFatal(message, &map);
  }
}

inline constexpr const char* kConcurrentWrites = "concurrent map writes";

template <class Keys, class Observer>
struct MapSearch {
  using Step = MapStep::Kind;

  // m[key]. A read moves nothing, which is why goroutines may read a map together.
  [[gnu::always_inline]] static MapSlot find(const MapType& type, const Map* map, const void* key) {
    if (isEmpty(type, map, key)) [[unlikely]] {
      return {};
    }
    refuseConcurrentWrite(*map, "concurrent map read and map write");
    if constexpr (Keys::kSearchesSmallMapsUnhashed) {
      if (map->bucketBits == 0) return inOnlyBucket(type, *map, key);
    }

    const uint64_t hash = hashKey(type, *map, key);
    if (map->growing()) [[unlikely]] {
      const uint64_t index = hash & (map->oldBucketCount() - 1);
      if (Bucket* old = type.bucketAt(map->oldBuckets, index); !old->evacuated()) {
        Observer::report({.kind = Step::ChoseBucket, .number = index, .yes = true});
        return inChain(type, old, key, hash);
      }
    }
    return inChain(type, chooseBucket(type, *map, hash), key, hash);
  }

  [[gnu::always_inline]] static bool isEmpty(const MapType& type, const Map* map, const void* key) {
    if (map != nullptr && map->count != 0) return false;
    if constexpr (Keys::kGeneral) refuseUnhashableKey(type, key);
    return true;
  }

  [[gnu::always_inline]] static uint64_t hashKey(const MapType& type, const Map& map, const void* key) {
    const uint64_t hash = Keys::hash(type, key, map.seed);
    Observer::report({.kind = Step::Hashed, .number = hash});
    return hash;
  }

  [[gnu::always_inline]] static Bucket* chooseBucket(const MapType& type, const Map& map, uint64_t hash) {
    const uint64_t index = hash & (map.bucketCount() - 1);
    Observer::report({.kind = Step::ChoseBucket, .number = index});
    return type.bucketAt(map.buckets, index);
  }

  // A map of one bucket is never growing and has no overflow.
  [[gnu::always_inline]] static MapSlot inOnlyBucket(const MapType& type, const Map& map, const void* key) {
    Bucket* bucket = chooseBucket(type, map, 0);
    return among(type, bucket, matchOccupied(*bucket) & Keys::likelySlots(*bucket, key), key);
  }

  [[gnu::always_inline]] static MapSlot inChain(const MapType& type, Bucket* bucket, const void* key, uint64_t hash) {
    prefetchBucket(type, bucket);
    const uint8_t tophash = tophashOf(hash);
    do {
      const MapSlot found = among(type, bucket, matchTophash(*bucket, tophash), key);
      if (found.bucket != nullptr) return found;
      bucket = nextInUse(type, bucket);
    } while (bucket != nullptr);
    return {};
  }

 private:
  [[gnu::always_inline]] static MapSlot among(const MapType& type, Bucket* bucket, SlotSet slots, const void* key) {
    Observer::report({.kind = Step::Visited, .number = slots, .bucket = bucket});
    for (; slots != 0; slots &= slots - 1) {
      const unsigned slot = lowestSlot(slots);
      const bool equal = Keys::equal(type, key, Keys::keyAt(type, bucket, slot));
      Observer::report({.kind = Step::Compared, .bucket = bucket, .slot = slot, .yes = equal});
      if (equal) [[likely]] {
        if (bucket == nullptr) __builtin_unreachable();
        return {bucket, slot};
      }
    }
    return {};
  }

  // The overflow pointer lies in another cache line, which the last tophash often makes it needless to fetch.
  // Whether it does is a coin toss, so this selects an address and does not branch.
  [[gnu::always_inline]] static Bucket* nextInUse(const MapType& type, Bucket* bucket) {
    const uint64_t inUse = -uint64_t{bucket->tophash[kBucketSlots - 1] != kEmptyToEnd};
    const auto word = load<uint64_t>(reinterpret_cast<char*>(bucket) + (type.overflowOffset & inUse));
    return reinterpret_cast<Bucket*>(word & inUse);
  }
};

}  // namespace gomap::rt
