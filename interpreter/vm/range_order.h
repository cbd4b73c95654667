// The order of a range over a map when Options::rangeOrders has taken it over.
#pragma once

#include "runtime/map.h"
#include "vm/machine.h"

namespace gomap::vm {

void startInChosenOrder(Machine& machine, rt::MapIterator& iterator, const rt::MapType& type, rt::Map* map);

}  // namespace gomap::vm
