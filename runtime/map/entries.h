// Visiting a map's entries in the order of its memory, for C++ code that does not change the map meanwhile.
// Unlike a range loop, this leaves no mark on the map.
#pragma once

#include "runtime/map/layout.h"
#include "runtime/map/tophash.h"

namespace gomap::rt {

// Calls `visit(key, element)` with the addresses of each entry.
template <class Visit>
void forEachEntry(const MapType& type, const Map& map, Visit visit) {
  const auto visitArray = [&](Bucket* array, uint64_t bucketCount) {
    for (uint64_t index = 0; array != nullptr && index < bucketCount; ++index) {
      for (Bucket* bucket = type.bucketAt(array, index); bucket != nullptr; bucket = type.overflow(bucket)) {
        for (SlotSet slots = matchOccupied(*bucket); slots != 0; slots &= slots - 1) {
          visit(type.keyAt(bucket, lowestSlot(slots)), type.elementAt(bucket, lowestSlot(slots)));
        }
      }
    }
  };
  visitArray(map.oldBuckets, map.oldBucketCount());
  visitArray(map.buckets, map.bucketCount());
}

}  // namespace gomap::rt
