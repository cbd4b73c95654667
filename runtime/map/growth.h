// Growing a map a little at a time.
#pragma once

#include <algorithm>
#include <cstring>

#include "runtime/map/keys.h"
#include "runtime/map/observer.h"
#include "runtime/map/storage.h"

namespace gomap::rt {

template <class Keys, class Observer>
class MapGrowth {
 public:
  // Whether one more key calls for growth.
  static bool isDue(const Map& map) {
    return (isOverloaded(map.count + 1, map.bucketBits) || hasTooManyOverflowBuckets(map)) && !map.growing();
  }

  // Puts a new array in place. It moves nothing.
  [[gnu::noinline]] static void begin(const MapType& type, Map& map) {
    const bool doubles = isOverloaded(map.count + 1, map.bucketBits);
    const uint64_t overflowCount = map.overflowCount;
    Bucket* array = allocateBucketArray(type, map.bucketCount() << (doubles ? 1 : 0));

    // A loop that may be using the buckets is from now on using the old buckets.
    map.flags =
        ((map.flags & Map::kLoopOnBuckets) != 0 ? Map::kLoopOnOldBuckets : 0) | (doubles ? 0 : Map::kSameSizeGrowth);
    map.bucketBits += doubles ? 1 : 0;
    retireBucketArray(map);
    installBucketArray(type, map, array);
    Observer::report({.kind = Step::BeganGrowth, .number = overflowCount, .yes = doubles});
  }

  // A write's share of the work: the old bucket that it needs, and one more so that the growth is sure to end.
  [[gnu::noinline]] static void advance(const MapType& type, Map& map, uint64_t hash) {
    const uint64_t index = hash & (map.oldBucketCount() - 1);
    prefetchBucket(type, type.bucketAt(map.oldBuckets, index));
    prefetchBucket(type, type.bucketAt(map.buckets, hash & (map.bucketCount() - 1)));
    evacuate(type, map, index);
    if (map.growing()) evacuate(type, map, map.nextToEvacuate);
  }

  static Bucket* extendChain(const MapType& type, Map& map, Bucket* last) {
    const bool spare = hasSpareBucket(map);
    Bucket* added = addOverflowBucket(type, map, last);
    Observer::report({.kind = Step::AddedOverflow, .bucket = added, .yes = spare});
    return added;
  }

 private:
  using Step = MapStep::Kind;

  // Bounds the time that one write spends on passing over buckets that have moved already.
  static constexpr uint64_t kMostBucketsSkipped = 1024;

  static void evacuate(const MapType& type, Map& map, uint64_t index) {
    Bucket* first = type.bucketAt(map.oldBuckets, index);
    if (!first->evacuated()) {
      moveChain(type, map, index);
      map.evacuatedBuckets += 1;
      // Unless a loop may need the keys, let the collector have what the bucket points at.
      if (type.bucketHasPointers && (map.flags & Map::kLoopOnOldBuckets) == 0) {
        std::memset(first + 1, 0, type.bucketSize - sizeof(Bucket));
      }
      Observer::report({.kind = Step::Evacuated, .number = index});
    }
    if (index == map.nextToEvacuate) skipEvacuated(type, map);
  }

  // The destinations are empty, as no write reaches a new bucket before its old one has moved.
  static void moveChain(const MapType& type, Map& map, uint64_t index) {
    const uint64_t splitBit = map.doubling() ? map.oldBucketCount() : 0;
    Bucket* destinations[2] = {type.bucketAt(map.buckets, index), type.bucketAt(map.buckets, index + splitBit)};
    size_t filled[2] = {};
    // A copy can stay in registers, where the original would be read again after every store to a bucket.
    const MapType shape = type;

    Bucket* from = shape.bucketAt(map.oldBuckets, index);
    for (; from != nullptr && from != standIn(); from = shape.overflow(from)) {
      uint64_t marks = kMovedEmpty * portable::kEveryByte;
      for (SlotSet slots = matchOccupied(*from); slots != 0; slots &= slots - 1) {
        const size_t slot = lowestSlot(slots);
        uint8_t tophash = from->tophash[slot];
        const bool high = goesHigh(type, map, Keys::keyAt(shape, from, slot), splitBit, tophash);
        if (filled[high] == kBucketSlots) [[unlikely]] {
          destinations[high] = extendChain(type, map, destinations[high]);
          filled[high] = 0;
        }
        Bucket* to = destinations[high];
        const size_t toSlot = filled[high]++;
        to->tophash[toSlot] = tophash;
        Keys::copy(shape, keySlotOf<Keys>(shape, to, toSlot), keySlotOf<Keys>(shape, from, slot));
        copySlot(shape.elementSlot(to, toSlot), shape.elementSlot(from, slot), shape.elementSlotSize);
        marks -= uint64_t{kMovedEmpty - kMovedLow - unsigned{high}} << (8 * slot);
        Observer::report({.kind = Step::MovedEntry, .yes = high});
      }
      store(from->tophash, marks);
    }
  }

  [[gnu::always_inline]] static bool goesHigh(const MapType& type, const Map& map, const void* key, uint64_t splitBit,
                                              uint8_t& tophash) {
    if (splitBit == 0) return false;
    const uint64_t hash = Keys::hash(type, key, map.seed);
    if (Keys::kGeneral && (map.flags & Map::kLoopOnBuckets) != 0 && isNaNKey(type, key)) {
      // A loop must be able to foresee where this entry goes, and its hash is random. So a bit of the tophash decides,
      // and a new tophash keeps the next growth from sending it the same way.
      const bool high = (tophash & 1) != 0;
      tophash = tophashOf(hash);
      return high;
    }
    return (hash & splitBit) != 0;
  }

  static void skipEvacuated(const MapType& type, Map& map) {
    const uint64_t end = map.oldBucketCount();
    uint64_t next = map.nextToEvacuate + 1;
    const uint64_t limit = std::min(end, next + kMostBucketsSkipped);
    while (next < limit && type.bucketAt(map.oldBuckets, next)->evacuated()) ++next;
    map.nextToEvacuate = next;
    if (next < end) return;

    dropOldBucketArray(type, map);
    Observer::report({.kind = Step::FinishedGrowth});
  }
};

}  // namespace gomap::rt
