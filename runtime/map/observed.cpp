// The map's algorithm, instantiated to report to the observer.
#include "runtime/map/operations.h"

namespace gomap::rt {

void* MapOperations<KeyPolicy::Observed>::find(const MapType& type, const Map* map, const void* key) {
  mapObserver->begin(MapOperation::Find, type, map, key);
  const MapSlot found =
      withKeysOf(type, [&]<class Keys>(Keys) { return MapSearch<Keys, Observed>::find(type, map, key); });
  void* element = found.bucket != nullptr ? type.elementAt(found.bucket, found.slot) : nullptr;
  mapObserver->end(element);
  return element;
}

void* MapOperations<KeyPolicy::Observed>::assign(const MapType& type, Map* map, const void* key) {
  mapObserver->begin(MapOperation::Assign, type, map, key);
  void* element = withKeysOf(type, [&]<class Keys>(Keys) { return MapWrites<Keys, Observed>::assign(type, map, key); });
  mapObserver->end(element);
  return element;
}

void MapOperations<KeyPolicy::Observed>::erase(const MapType& type, Map* map, const void* key) {
  mapObserver->begin(MapOperation::Erase, type, map, key);
  withKeysOf(type, [&]<class Keys>(Keys) { MapWrites<Keys, Observed>::erase(type, map, key); });
  mapObserver->end(nullptr);
}

}  // namespace gomap::rt
