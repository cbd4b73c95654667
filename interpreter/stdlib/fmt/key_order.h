// The order in which fmt prints a map's entries.
#pragma once

#include "stdlib/internal/abi/place.h"

namespace gomap::stdlib::fmt {

walk::Vector<abi::MapEntry> sortedEntries(vm::Machine& machine, abi::Place map);

}  // namespace gomap::stdlib::fmt
