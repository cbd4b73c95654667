// The map's operations for a caller that reads MapType::policy ahead of time, as the VM does once per instruction.
// They mean what the functions of runtime/map.h mean, and their common cases are inlined.
#pragma once

#include "runtime/map.h"
#include "runtime/map/search.h"
#include "runtime/map/writes.h"

namespace gomap::rt {

// `kPolicy` must be the type's policy.
template <KeyPolicy kPolicy>
struct MapOperations {
  using Keys = KeysOf<kPolicy>;

  [[gnu::always_inline]] static void* find(const MapType& type, const Map* map, const void* key) {
    const MapSlot found = MapSearch<Keys, Unobserved>::find(type, map, key);
    if (found.bucket == nullptr) return nullptr;
    void* element = Keys::elementAt(type, found.bucket, found.slot);
    if (element == nullptr) __builtin_unreachable();
    return element;
  }

  [[gnu::always_inline]] static void* assign(const MapType& type, Map* map, const void* key) {
    return MapWrites<Keys, Unobserved>::assign(type, map, key);
  }

  static void erase(const MapType& type, Map* map, const void* key) {
    MapWrites<Keys, Unobserved>::erase(type, map, key);
  }
};

template <>
struct MapOperations<KeyPolicy::Observed> {
  static void* find(const MapType& type, const Map* map, const void* key);
  static void* assign(const MapType& type, Map* map, const void* key);
  static void erase(const MapType& type, Map* map, const void* key);
};

}  // namespace gomap::rt
