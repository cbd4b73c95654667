// The ways into and out of a function that routines and deferred calls share with the call instructions.
#pragma once

#include "vm/handlers/step.h"

namespace gomap::vm {

// The handler of CallClosure.
void callClosure(const Code* pc, std::byte* fp, Core& core, int64_t budget);

GOMAP_BODY returnToCaller(Step step) {
  const FrameHeader& header = headerOf(step.fp);
  step.continueAt({header.call + 1, header.caller});
}

}  // namespace gomap::vm
