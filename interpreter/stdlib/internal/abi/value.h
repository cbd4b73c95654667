// abi.Value in natives: an interface's two words, whose type may itself be an interface type.
#pragma once

#include "stdlib/internal/abi/place.h"

namespace gomap::stdlib::abi {

using Value = rt::Interface;

// A small value lies in `value` itself, which must outlive the place.
inline Place placeOf(const Value& value) { return {value.type, const_cast<void*>(rt::valueOf(value))}; }

// Shares the memory of a value that is not small.
inline Value viewOf(Place place) {
  Value value{place.type, 0};
  if (place.type->fitsInInterface()) {
    std::memcpy(&value.data, place.address, place.type->size);
  } else {
    value.data = reinterpret_cast<uint64_t>(place.address);
  }
  return value;
}

inline Value copyOf(Place place) { return viewOf(place.type->fitsInInterface() ? place : place.copy()); }

}  // namespace gomap::stdlib::abi
