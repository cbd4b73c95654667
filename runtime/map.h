// Go's classic map, the design behind every `map` from Go 1.1 to 1.23.
//
// A map is an array of 2^B buckets. The low B bits of a key's hash choose a bucket, which has eight slots:
//
//     | tophash x 8 | key x 8 | element x 8 | overflow | --> another bucket, once all eight are taken
//
// A slot's tophash is the top byte of its key's hash. A search compares all eight at once, and looks at a key only
// where the byte matches. Keys lie apart from elements so that neither needs padding.
//
// When a new key would raise the average above 6.5 entries a bucket, the array doubles. When deletes have left as many
// overflow buckets as there are buckets, it is rebuilt at the same size. Either way no single write pays for it: the
// old array stays, and each write *evacuates* the old bucket that it needs and one more. On doubling, the next bit of
// the hash splits old bucket i between new buckets i and i + 2^(B-1). Until its old bucket has moved, a key is read
// from there. Entries move, which is why Go refuses &m[k].
//
// A range loop walks the array that it started on, from a random bucket and slot. An entry never changes its slot
// within an array, and evacuation leaves the keys behind while a loop may need them, so the loop meets each entry
// once however often the map grows. It asks the map for the current value of an entry that has moved.
//
//   map/layout.h   the header, buckets and descriptor     map/growth.h      evacuation
//   map/tophash.h  matching eight slots at once           map/storage.h     arrays, overflow buckets, the limits
//   map/keys.h     the key policies                       map/iterator.h    range loops
//   map/search.h   finding a key                          map/observer.h    the steps of a trace
//   map/writes.h   assigning and deleting                 map/operations.h  the entry points that the VM inlines
//
// This header has the entry points for a map of any type. A key is passed by address. A null map is Go's nil map.
// The address of an element is good until the next write to the map.
#pragma once

#include <cstdint>

#include "runtime/map/iterator.h"
#include "runtime/map/layout.h"

namespace gomap::rt {

// make(map[K]E, hint). A hint that is negative or too large counts as 0.
Map* makeMap(const MapType& type, int64_t hint = 0, const void* origin = nullptr);

// The element for the key, or null.
void* mapFind(const MapType& type, const Map* map, const void* key);

// The element for the key, which is added with a zero element if it is absent.
void* mapAssign(const MapType& type, Map* map, const void* key);

void mapErase(const MapType& type, Map* map, const void* key);
void mapClear(const MapType& type, Map* map);

// maps.Clone.
Map* mapClone(const MapType& type, const Map* map, const void* origin = nullptr);

// Goroutines share one thread, so no operation above is ever interrupted, and each only checks the writing flag.
// To switch goroutines in the middle of a write, call beginMapWrite and park; on resuming, call endMapWrite and then
// do the write. Whoever meets the flag in between throws FatalError.
void beginMapWrite(Map& map);
void endMapWrite(Map& map);

}  // namespace gomap::rt
