#include "runtime/map.h"

#include <algorithm>

#include "runtime/map/operations.h"

namespace gomap::rt {

Map* makeMap(const MapType& type, int64_t hint, const void* origin) {
  return withLayoutOf(type, [&]<class Layout>(Layout) {
    return reinterpret_cast<Map*>(Layout::make(Layout::shapeOf(type), hint, origin));
  });
}

int64_t roomForMap(const MapType& type) {
  return withLayoutOf(type, [&]<class Layout>(Layout) { return Layout::smallBytes(Layout::shapeOf(type)); });
}

Map* makeMapIn(void* room, const MapType& type, int64_t hint, const void* origin) {
  if (!startsInItsRoom(type, hint)) return makeMap(type, hint, origin);
  return withLayoutOf(type, [&]<class Layout>(Layout) {
    return reinterpret_cast<Map*>(Layout::makeSmall(room, Layout::shapeOf(type), origin));
  });
}

bool startsInItsRoom(const MapType& type, int64_t hint) {
  return withLayoutOf(type, [&]<class Layout>(Layout) { return hint <= Layout::kSmallSlots; });
}

void wipeOutgrownSlots(void* room, const MapType& type) {
  auto* const header = static_cast<std::byte*>(room);
  std::byte* const slots =
      header + withLayoutOf(type, []<class Layout>(Layout) { return sizeof(typename Layout::Header); });
  for (const std::byte* word = header; word < slots; word += sizeof(void*)) {
    if (load<std::byte*>(word) == slots) return;
  }
  std::fill(slots, header + roomForMap(type), std::byte{});
}

void mapClear(const MapType& type, Map* map) {
  ObservedIfAsked::begin(MapOperation::Clear, type, map);
  if (map != nullptr) {
    withLayoutOf(type, [&]<class Layout>(Layout) { Layout::clear(Layout::shapeOf(type), *Layout::headerOf(map)); });
  }
  ObservedIfAsked::end(type);
}

Map* mapClone(const MapType& type, const Map* map, const void* origin) {
  if (map == nullptr) return nullptr;
  if (isBeingWritten(type, *map)) throwFatal(kConcurrentClone, map);
  return withLayoutOf(type, [&]<class Layout>(Layout) {
    return reinterpret_cast<Map*>(Layout::clone(Layout::shapeOf(type), *Layout::headerOf(map), origin));
  });
}

MapEntry mapPeek(const MapType& type, const Map* map, const void* key) {
  return withLayoutOf(type, [&]<class Layout>(Layout) {
    return withKeysOf(type, [&]<class Keys>(Keys) { return MapOperations<Layout, Keys>::find(type, map, key); });
  });
}

uint64_t mapSeed(const MapType& type, const Map& map) {
  return withLayoutOf(type, [&]<class Layout>(Layout) -> uint64_t { return Layout::headerOf(&map)->seed; });
}

uint64_t mapHash(const MapType& type, const Map& map, const void* key) {
  return withKeysOf(type, [&]<class Keys>(Keys) { return Keys::hash(type, key, mapSeed(type, map)); });
}

void beginMapWrite(const MapType& type, Map& map) {
  if (isBeingWritten(type, map)) throwFatal(kConcurrentWrites, &map);
  withLayoutOf(type, [&]<class Layout>(Layout) { Layout::headerOf(&map)->setBeingWritten(true); });
}

void endMapWrite(const MapType& type, Map& map) {
  withLayoutOf(type, [&]<class Layout>(Layout) { Layout::headerOf(&map)->setBeingWritten(false); });
}

bool isBeingWritten(const MapType& type, const Map& map) {
  return withLayoutOf(type, [&]<class Layout>(Layout) { return Layout::headerOf(&map)->isBeingWritten(); });
}

}  // namespace gomap::rt
