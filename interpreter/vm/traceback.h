// A goroutine's stack as the programmer sees it: inlined calls are back, and wrappers and bridges are gone.
#pragma once

#include <string>
#include <string_view>

#include "vm/goroutine.h"
#include "vm/loader.h"
#include "vm/routines.h"

namespace gomap::vm {

struct Call {
  const Code* pc;
  const bytecode::Site* site;  // null in a routine
  int inlining;                // how many inlined calls at this pc lie within this one

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool inUserCode() const { return site != nullptr && !site->function->inLibrary; }
};

// Visits the calls at one instruction, innermost first, for as long as `visit` returns true. Returns whether it did.
template <typename Visit>
bool forEachCallAt(const Loader& loader, const Code* pc, Visit&& visit) {
  if (const std::optional<Routine> routine = routineAt(pc))
    return routine == Routine::Bridge || visit(Call{pc, nullptr, 0});
  const LoadedFunction* loaded = loader.find(pc);
  if (loaded == nullptr) return true;
  int inlining = 0;
  for (const bytecode::Site* site = &loaded->siteAt(pc); site != nullptr; site = loaded->callerOf(*site), ++inlining) {
    if (!site->function->isWrapper && !site->function->isNative && !visit(Call{pc, site, inlining})) return false;
  }
  return true;
}

// The same for a whole stack.
template <typename Visit>
void forEachCall(const Loader& loader, Frame frame, Visit&& visit) {
  for (; frame; frame = frame.caller()) {
    const bool exits = routineAt(frame.pc) == Routine::Unwind && unwindingAt(frame.fp).exits;
    if (!exits && !forEachCallAt(loader, frame.pc, visit)) return;
  }
}

// The innermost call outside the library; its site is null if there is none.
Call nearestUserCall(const Loader& loader, Frame frame);

// The frame that holds that call, if any does.
Frame nearestUserFrame(const Loader& loader, Frame frame);

// For each call at this instruction that a stack trace shows, the function's name on one line and its position on the
// next.
std::string describeCalls(const Loader& loader, const Code* pc);

// The same for the innermost call outside the library at this instruction, or else just the innermost.
std::string describePlace(const Loader& loader, const Code* pc);

// "created by", as in a stack trace; empty for the main goroutine.
std::string describeCreation(const Loader& loader, const Code* createdAt, int64_t parentNumber);

// In Go's format: a heading with the state, the calls with the middle of a long stack left out, and the creator.
std::string describeGoroutine(const Loader& loader, const Goroutine& goroutine, Frame frame, std::string_view state);

// The same for one that is not running.
std::string describeGoroutine(const Loader& loader, const Goroutine& goroutine);

}  // namespace gomap::vm
