// A range loop over a map.
//
// An entry that is present throughout is produced exactly once, with its current value. One that is deleted before it
// is reached is not produced, and one that is added meanwhile is produced at most once.
#pragma once

#include <bit>
#include <cstdint>

#include "runtime/map/layout.h"
#include "runtime/map/tophash.h"

namespace gomap::rt {

struct OverflowList;
class Shuffle;

// Plain data that needs no constructor or destructor. It must lie in memory that the collector scans.
class MapIterator {
 public:
  // The current entry, after next() has returned true. These are the first two words.
  void* key;
  void* element;

  // `draw` is a random number, which chooses the first bucket and slot. The map may be nil.
  void start(const MapType& type, Map* map, uint64_t draw);

  // Any order at all, chosen by `draw`, where a walk can only rotate the order of the buckets. It takes memory in
  // proportion to the map.
  void startShuffled(const MapType& type, Map* map, uint64_t draw);

  [[gnu::always_inline]] bool next() {
    if (quickSlots_ != 0 && stateOf(*map_) == state_ && takeQuickSlot()) [[likely]] {
      return true;
    }
    return advance();
  }

  [[nodiscard]] Map* map() const { return map_; }

 private:
  // The writing flag and the seed, which share a word. The seed changes whenever the map becomes empty.
  static uint64_t stateOf(const Map& map) { return load<uint64_t>(&map.flags) & (~uint64_t{0} << 32 | Map::kWriting); }

  // Renumbers a set of slots so that bit 0 is the slot that this loop visits first.
  [[nodiscard]] unsigned inWalkOrder(SlotSet slots) const { return std::rotr(static_cast<uint8_t>(slots), firstSlot_); }

  // The tophash bytes are read afresh each time, as the loop's body may have changed the bucket.
  [[gnu::always_inline]] bool takeQuickSlot() {
    const unsigned ahead = inWalkOrder(matchOccupied(*bucket_)) & quickSlots_;
    if (ahead == 0) return false;
    quickSlots_ &= ahead ^ -ahead;
    const size_t slot = (lowestSlot(ahead) + firstSlot_) % kBucketSlots;
    key = type_->keySlot(bucket_, slot);
    element = type_->elementSlot(bucket_, slot);
    return true;
  }

  void prepare(const MapType& type, Map* map, uint64_t draw);
  void enterChain();
  void enterBucket(Bucket* bucket);
  bool enterNextBucket();
  bool advance();
  template <class Observer>
  bool findNext();
  template <class Observer>
  bool findNextShuffled();
  template <class Observer>
  bool searchBucketWithCare();
  template <class Observer>
  bool produce(MapSlot entry);
  [[nodiscard]] bool boundForCurrentBucket(size_t slot) const;
  bool finish();

  const MapType* type_;
  Map* map_;
  Bucket* bucket_;  // Null once the loop is over.
  uint64_t state_;
  uint8_t quickSlots_;  // The slots of the bucket still to visit, in walk order, if next() may do so unaided.
  uint8_t slowSlots_;   // The same, if it may not.
  uint8_t firstSlot_;
  uint8_t bucketBits_;
  bool sifting_;  // The bucket is an old one, and only some of its entries belong to `index_`.
  bool plain_;    // Nobody observes the map, and its entries lie in its buckets.
  Bucket* buckets_;
  uint64_t index_;
  uint64_t left_;                  // Chains after this one.
  OverflowList* keptOverflow_[2];  // Growth would otherwise free overflow buckets under the loop.
  Shuffle* shuffled_;
};

}  // namespace gomap::rt
