#include "runtime/map/shuffle.h"

#include <algorithm>
#include <new>

#include "runtime/hash.h"
#include "runtime/heap.h"
#include "runtime/map/entries.h"
#include "runtime/map/keys.h"
#include "runtime/random.h"

namespace gomap::rt {

template <class Wanted>
void Shuffle::gather(const MapType& type, const Map& map, Wanted wanted) {
  auto* entries = static_cast<Entry*>(allocate(map.count * sizeof(Entry), true));
  auto* keys = static_cast<char*>(allocate(map.count * type.key->size, type.key->hasPointers));
  size_t count = 0;
  forEachEntry(type, map, [&](const void* key, void* element) {
    const uint64_t hash = hashValue(*type.key, key, seed_);
    if (!wanted(hash, key)) return;
    entries[count] = {hash, std::memcpy(keys + count * type.key->size, key, type.key->size), element};
    ++count;
  });
  entries_ = {entries, count};
  taken_ = 0;
  std::ranges::sort(entries_, {}, &Entry::hash);
}

Shuffle* Shuffle::of(const MapType& type, const Map& map, uint64_t draw) {
  auto* shuffle = new (allocate(sizeof(Shuffle), true)) Shuffle(Random(draw).next());
  shuffle->gather(type, map, [](uint64_t, const void*) { return true; });
  return shuffle;
}

const Shuffle::Entry* Shuffle::next(const MapType& type, const Map& map) {
  if (taken_ == entries_.size() && !atAdditions_) {
    atAdditions_ = true;
    gather(type, map, [&](uint64_t hash, const void* key) {
      return hash % 2 == 0 && !isNaNKey(type, key) && !std::ranges::binary_search(entries_, hash, {}, &Entry::hash);
    });
  }
  return taken_ < entries_.size() ? &entries_[taken_++] : nullptr;
}

}  // namespace gomap::rt
