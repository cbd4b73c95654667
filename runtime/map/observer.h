// Watching the map at work. The algorithm takes Observed or Unobserved as a template parameter and reports to it as
// it goes, so a trace comes from the code that does the work, and costs nothing when it is off.
#pragma once

#include <cstdint>

#include "runtime/map/layout.h"

namespace gomap::rt {

enum class MapOperation : uint8_t { Make, Find, Assign, Erase, Clear, LoopStart, LoopNext };

// One thing that happened within an operation.
struct MapStep {
  enum class Kind : uint8_t {
    Hinted,          // `number` is the size hint.
    Hashed,          // `number` is the hash.
    AllocatedFirst,  // The one bucket of a map that had none.
    ChoseBucket,     // `number` is the index; `yes` if it is in the old array.
    Visited,         // `bucket`; `number` is the SlotSet whose keys may be the one.
    Compared,        // `bucket` and `slot`; `yes` if the keys are equal.
    Inserted,        // `bucket` and `slot`.
    Erased,          // `bucket` and `slot`.
    Reseeded,        // The map is empty again.
    AddedOverflow,   // `bucket` is the new one; `yes` if it was a spare.
    BeganGrowth,     // `number` is how many overflow buckets were counted; `yes` if the array doubles.
    MovedEntry,      // `yes` if to the upper half.
    Evacuated,       // `number` is the index in the old array.
    FinishedGrowth,
    ChoseStart,  // A loop's first bucket is `number`, and its first slot is `slot`.
    MetMoved,    // A loop has come to an entry that has moved from `bucket` and `slot`, and looks it up.
    Produced,    // `bucket` and `slot`; `number` is the index that the loop has reached.
  };

  Kind kind;
  uint64_t number = 0;
  Bucket* bucket = nullptr;
  unsigned slot = 0;
  bool yes = false;
};

class MapObserver {
 public:
  MapObserver() = default;
  MapObserver(const MapObserver&) = delete;
  MapObserver& operator=(const MapObserver&) = delete;
  virtual ~MapObserver() = default;

  // Operations do not nest. The map may be nil, and the key is null if the operation has none.
  virtual void begin(MapOperation operation, const MapType& type, const Map* map, const void* key) = 0;
  virtual void step(const MapStep& step) = 0;

  // `element` is what was found or produced, or what an assignment is about to write to. An operation that panics
  // has no end.
  virtual void end(const void* element) = 0;
};

// Sees the maps of every type that is made while it is set, and must stay set while they are in use.
inline constinit MapObserver* mapObserver = nullptr;

// The one test that tracing adds to a plain run. A benchmark builds gomap without it, to count what it costs.
[[gnu::always_inline]] inline bool isObserved([[maybe_unused]] const MapType& type) {
#ifdef GOMAP_WITHOUT_TRACING
  return false;
#else
  return type.policy == KeyPolicy::Observed;
#endif
}

struct Unobserved {
  [[gnu::always_inline]] static void report(const MapStep& /*step*/) {}
};

struct Observed {
  static void report(const MapStep& step) { mapObserver->step(step); }
};

}  // namespace gomap::rt
