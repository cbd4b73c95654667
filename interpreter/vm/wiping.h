// The collector takes anything on a stack for a pointer, also what a program will never read again. That costs little
// memory, but runtime.GC promises more: that finalizers run, and that what ReadMemStats shows is live.
#pragma once

#include "vm/loader.h"
#include "vm/scheduler.h"

namespace gomap::vm {

// Zeroes what is dead on every goroutine's stack. The running one must be inside a native.
void wipeDeadSlots(const Loader& loader, Scheduler& scheduler);

}  // namespace gomap::vm
