#include "vm/wiping.h"

namespace gomap::vm {

void wipeDeadSlots(const Loader& loader, Scheduler& scheduler) {
  scheduler.dropSpares();
  scheduler.forEach([&](Goroutine& goroutine) {
    const Frame top = &goroutine == scheduler.current ? scheduler.frame : goroutine.frame;
    goroutine.stack.clearAbove(top.fp + loader.frameSizeAround(top.pc));
  });
}

}  // namespace gomap::vm
