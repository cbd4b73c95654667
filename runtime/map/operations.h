// The map's operations for a caller that reads MapType::policy ahead of time, as the VM does once per instruction.
// They mean what the functions of runtime/map.h mean, and their common cases are inlined.
#pragma once

#include "runtime/map.h"

namespace gomap::rt {

// `kPolicy` must be the type's policy.
template <KeyPolicy kPolicy>
struct MapOperations {
  static void* find(const MapType& type, const Map* map, const void* key) { return mapFind(type, map, key); }
  static void* assign(const MapType& type, Map* map, const void* key) { return mapAssign(type, map, key); }
  static void erase(const MapType& type, Map* map, const void* key) { mapErase(type, map, key); }
};

}  // namespace gomap::rt
