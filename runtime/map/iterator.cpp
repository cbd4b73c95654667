#include "runtime/map/iterator.h"

#include <utility>

#include "runtime/map/search.h"
#include "runtime/map/shuffle.h"
#include "runtime/map/storage.h"

namespace gomap::rt {

namespace {

constexpr const char* kConcurrentLoop = "concurrent map iteration and map write";

template <class Observer>
MapSlot findAgain(const MapType& type, const Map* map, const void* key) {
  return withKeysOf(type, [&]<class Keys>(Keys) { return MapSearch<Keys, Observer>::find(type, map, key); });
}

}  // namespace

void MapIterator::start(const MapType& type, Map* map, uint64_t draw) {
  prepare(type, map, draw);
  if (isObserved(type)) [[unlikely]] {
    mapObserver->begin(MapOperation::LoopStart, type, map, nullptr);
    if (bucket_ != nullptr) Observed::report({.kind = MapStep::Kind::ChoseStart, .number = index_, .slot = firstSlot_});
    mapObserver->end(nullptr);
  }
}

void MapIterator::prepare(const MapType& type, Map* map, uint64_t draw) {
  type_ = &type;
  map_ = map;
  shuffled_ = nullptr;
  if (mapLength(map) == 0) {
    finish();
    return;
  }
  refuseConcurrentWrite(*map, kConcurrentLoop);
  // Nothing tells the map when a loop is over, so these stay set.
  map->flags |= Map::kLoopOnBuckets | Map::kLoopOnOldBuckets;

  state_ = stateOf(*map);
  plain_ = !isObserved(type) && !type.indirectKey && !type.indirectElement;
  buckets_ = map->buckets;
  bucketBits_ = map->bucketBits;
  left_ = map->bucketCount() - 1;
  index_ = draw & left_;
  firstSlot_ = (draw >> bucketBits_) % kBucketSlots;
  if (!type.bucketHasPointers && bucketBits_ > 0) {
    keptOverflow_[0] = &overflowListOf(*map);
    keptOverflow_[1] = map->extra->oldOverflow;
  }
  enterChain();
}

void MapIterator::startShuffled(const MapType& type, Map* map, uint64_t draw) {
  start(type, map, draw);
  if (bucket_ == nullptr) return;
  quickSlots_ = 0;
  shuffled_ = Shuffle::of(type, *map, draw);
}

// A loop that starts during growth may reach a new bucket before its entries do, and then reads them in the old one.
inline void MapIterator::enterChain() {
  Bucket* first = type_->bucketAt(buckets_, index_);
  sifting_ = false;
  if (map_->growing() && map_->buckets == buckets_) [[unlikely]] {
    if (Bucket* old = type_->bucketAt(map_->oldBuckets, index_ & (map_->oldBucketCount() - 1)); !old->evacuated()) {
      first = old;
      sifting_ = map_->doubling();
    }
  }
  enterBucket(first);
}

inline void MapIterator::enterBucket(Bucket* bucket) {
  bucket_ = bucket;
  const bool quick = plain_ && !sifting_;
  quickSlots_ = quick ? kAllSlots : 0;
  slowSlots_ = quick ? 0 : kAllSlots;
}

inline bool MapIterator::enterNextBucket() {
  if (Bucket* overflow = type_->overflow(bucket_)) {
    enterBucket(overflow);
    return true;
  }
  if (left_ == 0) return false;
  left_ -= 1;
  index_ = (index_ + 1) & ((uint64_t{1} << bucketBits_) - 1);
  enterChain();
  return true;
}

bool MapIterator::advance() {
  if (!isObserved(*type_)) [[likely]] {
    return findNext<Unobserved>();
  }
  mapObserver->begin(MapOperation::LoopNext, *type_, map_, nullptr);
  const bool produced = findNext<Observed>();
  mapObserver->end(produced ? element : nullptr);
  return produced;
}

template <class Observer>
inline bool MapIterator::findNext() {
  if (bucket_ == nullptr) return false;
  if (stateOf(*map_) != state_) [[unlikely]] {
    refuseConcurrentWrite(*map_, kConcurrentLoop);
    // The map has been empty, so whatever it holds now was added during the loop and may be left out.
    return finish();
  }
  if (shuffled_ != nullptr) [[unlikely]] {
    return findNextShuffled<Observer>();
  }
  do {
    if (quickSlots_ != 0 && !bucket_->evacuated()) [[likely]] {
      if (takeQuickSlot()) return true;
    } else if (searchBucketWithCare<Observer>()) {
      return true;
    }
  } while (enterNextBucket());
  return finish();
}

template <class Observer>
[[gnu::noinline]] bool MapIterator::searchBucketWithCare() {
  slowSlots_ |= std::exchange(quickSlots_, 0);
  while (slowSlots_ != 0) {
    const size_t slot = (lowestSlot(slowSlots_) + firstSlot_) % kBucketSlots;
    slowSlots_ &= slowSlots_ - 1;
    const uint8_t tophash = bucket_->tophash[slot];
    if (tophash <= kEmpty || tophash == kMovedEmpty) continue;
    if (sifting_ && !boundForCurrentBucket(slot)) continue;

    // An entry that has moved may since have been changed or deleted, unless its key is one that nothing finds.
    const void* entryKey = type_->keyAt(bucket_, slot);
    if (tophash >= kSmallestTophash || isNaNKey(*type_, entryKey)) return produce<Observer>({bucket_, slot});
    Observer::report({.kind = MapStep::Kind::MetMoved, .bucket = bucket_, .slot = static_cast<unsigned>(slot)});
    const MapSlot entry = findAgain<Observer>(*type_, map_, entryKey);
    if (entry.bucket != nullptr) return produce<Observer>(entry);
  }
  return false;
}

// Agrees with what evacuation did or will do.
bool MapIterator::boundForCurrentBucket(size_t slot) const {
  const uint64_t splitBit = uint64_t{1} << (bucketBits_ - 1);
  const bool wantsHigh = (index_ & splitBit) != 0;
  const uint8_t tophash = bucket_->tophash[slot];
  if (tophash < kSmallestTophash) return (tophash == kMovedHigh) == wantsHigh;

  const void* entryKey = type_->keyAt(bucket_, slot);
  if (isNaNKey(*type_, entryKey)) return ((tophash & 1) != 0) == wantsHigh;
  const uint64_t hash = withKeysOf(*type_, [&]<class Keys>(Keys) { return Keys::hash(*type_, entryKey, map_->seed); });
  return ((hash & splitBit) != 0) == wantsHigh;
}

template <class Observer>
[[gnu::noinline]] bool MapIterator::findNextShuffled() {
  while (const Shuffle::Entry* entry = shuffled_->next(*type_, *map_)) {
    if (isNaNKey(*type_, entry->key)) {
      key = entry->key;
      element = entry->element;
      return true;
    }
    const MapSlot found = findAgain<Observer>(*type_, map_, entry->key);
    if (found.bucket != nullptr) return produce<Observer>(found);
  }
  return finish();
}

template <class Observer>
bool MapIterator::produce(MapSlot entry) {
  key = type_->keyAt(entry.bucket, entry.slot);
  element = type_->elementAt(entry.bucket, entry.slot);
  Observer::report({.kind = MapStep::Kind::Produced,
                    .number = index_,
                    .bucket = entry.bucket,
                    .slot = static_cast<unsigned>(entry.slot)});
  return true;
}

// Lets go of the buckets, as the iterator may lie in a frame for long after.
bool MapIterator::finish() {
  key = element = nullptr;
  bucket_ = buckets_ = nullptr;
  keptOverflow_[0] = keptOverflow_[1] = nullptr;
  shuffled_ = nullptr;
  quickSlots_ = 0;
  return false;
}

}  // namespace gomap::rt
