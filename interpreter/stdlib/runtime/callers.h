#pragma once

#include <cstdint>

#include "runtime/values.h"
#include "vm/machine.h"

namespace gomap::stdlib::runtime {

// Fills in the program counters of the running goroutine's calls, innermost first, and returns how many.
int64_t callers(vm::Machine& machine, int64_t skip, rt::SliceOf<uintptr_t> counters);

}  // namespace gomap::stdlib::runtime
