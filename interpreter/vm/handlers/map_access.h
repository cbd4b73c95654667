// What the handlers of map instructions share. In each of them b is the map, c the key and k the map's type.
#pragma once

#include "runtime/map/operations.h"
#include "vm/handlers/step.h"

namespace gomap::vm {

// Has the race detector, if it is on, look at the map before the instruction does.
void watchMap(Translation& translation, bool writes);

// Replaces k by the rt::MapType, and returns what `pick` gives for its key policy, passed as a template argument.
template <typename Pick>
Handler chooseByKeys(Translation& translation, bool writes, Pick pick) {
  watchMap(translation, writes);
  const rt::MapType& type = *translation.constant<rt::Type>().map;
  translation.code.k = reinterpret_cast<int64_t>(&type);
  switch (type.policy) {
    case rt::KeyPolicy::Bits32: return pick.template operator()<rt::KeyPolicy::Bits32>();
    case rt::KeyPolicy::Bits64: return pick.template operator()<rt::KeyPolicy::Bits64>();
    case rt::KeyPolicy::Pointer: return pick.template operator()<rt::KeyPolicy::Pointer>();
    case rt::KeyPolicy::String: return pick.template operator()<rt::KeyPolicy::String>();
    case rt::KeyPolicy::Bits128: return pick.template operator()<rt::KeyPolicy::Bits128>();
    default: return pick.template operator()<rt::KeyPolicy::Observed>();
  }
}

// Observed stands here for every policy that has no handlers of its own, and goes through the general entry points.
template <rt::KeyPolicy kPolicy>
[[gnu::always_inline]] inline void* findElement(Step step) {
  step.save();
  if constexpr (kPolicy == rt::KeyPolicy::Observed) {
    return rt::mapFind(step.k<rt::MapType>(), step.b<rt::Map*>(), &step.c());
  } else {
    return rt::MapOperations<kPolicy>::find(step.k<rt::MapType>(), step.b<rt::Map*>(), &step.c());
  }
}

template <rt::KeyPolicy kPolicy>
[[gnu::always_inline]] inline void* assignElement(Step step) {
  step.save();
  if constexpr (kPolicy == rt::KeyPolicy::Observed) {
    return rt::mapAssign(step.k<rt::MapType>(), step.b<rt::Map*>(), &step.c());
  } else {
    return rt::MapOperations<kPolicy>::assign(step.k<rt::MapType>(), step.b<rt::Map*>(), &step.c());
  }
}

// Sets the map's writing flag and lets the other goroutines run, if there are any, and then repeats the instruction.
void switchInMapWrite(const Code* pc, std::byte* fp, Core& core, int64_t budget);

// Wraps the body of every instruction that writes to a map. One thread would never meet the writing flag by accident.
template <Body kWrite>
GOMAP_BODY mapWrite(Step step) {
  if (--step.core.scheduler.writesUntilSwitch < 0) [[unlikely]]
    return step.goTo(switchInMapWrite);
  kWrite(step);
}

}  // namespace gomap::vm
