// A runtime map seen from C++, and a check of everything that must hold of its memory.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "descriptors.h"
#include "runtime/failure.h"
#include "runtime/map.h"
#include "runtime/map/keys.h"

namespace gomap::rt::test {

testing::AssertionResult isWellFormed(const MapType& type, const Map& map);

inline uint64_t hashIn(const MapType& type, const Map& map, const void* key) {
  return withKeysOf(type, [&]<class Keys>(Keys) { return Keys::hash(type, key, map.seed); });
}

// The text of the panic or fatal error that the action ends in.
template <class Action>
std::string failureOf(Action action) {
  try {
    action();
  } catch (const Panic& panic) {
    return "panic: " + panic.text();
  } catch (const FatalError& error) {
    return "fatal error: " + error.message;
  }
  return "none";
}

// It must lie on the stack, where the collector sees it.
template <class Key, class Element = int64_t>
struct TypedMap {
  explicit TypedMap(const Type& key = intType, const Type& element = intType, int64_t hint = 0)
      : type(*makeMapType(key, element)), map(makeMap(type, hint)) {}

  Map* operator->() const { return map; }
  Element& operator[](const Key& key) const { return *static_cast<Element*>(mapAssign(type, map, &key)); }
  std::optional<Element> find(const Key& key) const {
    const void* element = mapFind(type, map, &key);
    return element != nullptr ? std::optional(load<Element>(element)) : std::nullopt;
  }
  void erase(const Key& key) const { mapErase(type, map, &key); }
  void clear() const { mapClear(type, map); }

  [[nodiscard]] MapIterator loop(uint64_t draw = 0) const {
    MapIterator iterator{};
    iterator.start(type, map, draw);
    return iterator;
  }

  [[nodiscard]] uint64_t hash(const Key& key) const { return hashIn(type, *map, &key); }
  [[nodiscard]] Bucket* bucket(uint64_t index) const { return type.bucketAt(map->buckets, index); }
  [[nodiscard]] Bucket* oldBucket(uint64_t index) const { return type.bucketAt(map->oldBuckets, index); }
  [[nodiscard]] testing::AssertionResult wellFormed() const { return isWellFormed(type, *map); }

  // Adds the keys from the present count up to `count`, each with itself as its element.
  void fillTo(int64_t count) const {
    for (int64_t key = map->count; key < count; ++key) (*this)[key] = key;
  }

  // The first key after `after` that belongs in this bucket.
  [[nodiscard]] Key keyFor(uint64_t index, Key after) const {
    do ++after;
    while ((hash(after) & (map->bucketCount() - 1)) != index);
    return after;
  }

  const MapType& type;
  Map* map;
};

using IntMap = TypedMap<int64_t>;

// Leaves a bucket with an empty overflow bucket. The map must have another entry, or it would change its seed.
inline void leaveOverflowBucket(const IntMap& map, uint64_t index) {
  std::vector<int64_t> keys = {1000};
  while (map.type.overflow(map.bucket(index)) == nullptr) map[keys.emplace_back(map.keyFor(index, keys.back()))] = 1;
  for (const int64_t key : keys) map.erase(key);
}

}  // namespace gomap::rt::test
