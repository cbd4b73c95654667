// Memory faults, which only a script's misuse of package unsafe can cause.

#include "vm/core.h"
#include "vm/handlers/step.h"
#include "vm/print.h"

namespace gomap::vm {
namespace {

constexpr uintptr_t kLongestHandler = 512;  // bytes of machine code, of those that go through a pointer

bool goesThroughPointer(bytecode::Op op) {
  using enum bytecode::Op;
  return (op >= LoadS8 && op <= ZeroMemory) || (op >= Store8Imm && op <= StoreElementImm) ||
         (op >= AddTo && op <= AppendTo);
}

// A handler may also do the instruction after its own: see pairing.h.
const Code* faultingOfPair(const LoadedFunction& function, const Code* first) {
  const bool second = function.holds(first + 1) && goesThroughPointer(function.sourceAt(first + 1).op);
  return second && !goesThroughPointer(function.sourceAt(first).op) ? first + 1 : first;
}

}  // namespace

bool Core::isRunningFrame(Frame frame) const {
  return scheduler.current != nullptr && loader.find(frame.pc) != nullptr && scheduler.current->stack.holds(frame.fp);
}

// A handler that goes through a pointer does not save its frame first. But some register points at its instruction or
// at the next, and that instruction is known by having the handler in which the fault occurred.
bool Core::locateFault() {
  if (!kHandlersJump) return isRunningFrame(scheduler.frame);
  Frame found;
  uintptr_t nearest = kLongestHandler;
  for (const uintptr_t value : fault_.registers) {
    for (const uintptr_t address : {value, value - sizeof(Code)}) {
      const Frame frame{reinterpret_cast<const Code*>(address), fault_.fp};
      if (address % alignof(Code) != 0 || !isRunningFrame(frame)) continue;
      const uintptr_t distance = fault_.instruction - reinterpret_cast<uintptr_t>(frame.pc->handler);
      if (distance >= nearest) continue;
      found = frame;
      nearest = distance;
    }
  }
  if (found) scheduler.frame = {faultingOfPair(*loader.find(found.pc), found.pc), found.fp};
  return static_cast<bool>(found);
}

// If the fault was not located, it was in a function that a handler had called after saving its frame.
void Core::reportFault() {
  const std::string address = formatAddress(fault_.address);
  console.write(Stream::Error, "unexpected fault address " + address + "\nfatal error: fault\n[signal " +
                                   (fault_.signal == SIGBUS ? "SIGBUS: bus error" : "SIGSEGV: segmentation violation") +
                                   " code=" + formatAddress(fault_.code) + " addr=" + address + " pc=0x0]\n");
  // The stack may be damaged too.
  console.flush();
  fail(Outcome::Kind::FatalError, isRunningFrame(scheduler.frame) ? describeRunning() : "");
}

}  // namespace gomap::vm
