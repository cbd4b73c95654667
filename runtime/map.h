// Go's maps, in either of two layouts:
//
//   map/classic/layout.h   buckets and chains, the design behind every `map` from Go 1.1 to 1.23
//   map/swiss/layout.h     Swiss tables, Go's design since 1.24
//
// Each of those headers opens with an account of its design. Both designs are written once, over a key policy and an
// observer, and keep the same promises. A map type gets its layout when it is made.
//
//   map/type.h      the descriptor, and what all headers share     map/iterator.h    range loops
//   map/keys.h      the key policies                               map/entries.h     visiting entries from C++
//   map/slots.h     sets of eight slots                            map/observer.h    the steps of a trace
//   map/misuse.h    unhashable keys and concurrent use             map/operations.h  what the VM inlines
//   map/note.h      what an observer keeps about one map
//
// This header has the entry points for a map of any type. A key is passed by address. A null map is Go's nil map.
// The address of an element is good until the next write to the map.
#pragma once

#include <cstdint>

#include "runtime/map/iterator.h"
#include "runtime/map/type.h"

namespace gomap::rt {

// make(map[K]E, hint). A hint that is negative or too large counts as 0.
Map* makeMap(const MapType& type, int64_t hint = 0, const void* origin = nullptr);

// The same, for a map whose maker has room for its header and its first eight slots. It may still outgrow them, and
// then the rest is on the heap. The collector must scan the room, and the type must have no observer.
int64_t roomForMap(const MapType& type);
Map* makeMapIn(void* room, const MapType& type, int64_t hint, const void* origin);
// False if the hint asks for more than those slots, so that makeMapIn would leave the room unused.
bool startsInItsRoom(const MapType& type, int64_t hint);
// Zeroes the room's slots if its header no longer points to them. They then hold only old copies of entries, which
// would keep alive what has since been deleted. No iterator may be on the map.
void wipeOutgrownSlots(void* room, const MapType& type);

// The element for the key, or null.
inline void* mapFind(const MapType& type, const Map* map, const void* key) {
  return type.methods.find(type, map, key).element;
}

// The element for the key, which is added with a zero element if it is absent.
inline void* mapAssign(const MapType& type, Map* map, const void* key) { return type.methods.assign(type, map, key); }

inline void mapErase(const MapType& type, Map* map, const void* key) { type.methods.erase(type, map, key); }

void mapClear(const MapType& type, Map* map);

// maps.Clone.
Map* mapClone(const MapType& type, const Map* map, const void* origin = nullptr);

// The stored key and its element, or nulls. This is no operation of the program's, so no observer hears of it.
MapEntry mapPeek(const MapType& type, const Map* map, const void* key);

// The seed changes whenever the map becomes empty, and with it the hash of every key.
uint64_t mapSeed(const MapType& type, const Map& map);
uint64_t mapHash(const MapType& type, const Map& map, const void* key);

// Goroutines share one thread, so no operation above is ever interrupted, and each only checks the writing flag.
// To switch goroutines in the middle of a write, call beginMapWrite and park; on resuming, call endMapWrite and then
// do the write. Whoever meets the flag in between throws FatalError.
void beginMapWrite(const MapType& type, Map& map);
void endMapWrite(const MapType& type, Map& map);
bool isBeingWritten(const MapType& type, const Map& map);

}  // namespace gomap::rt
