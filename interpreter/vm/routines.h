// Routines are the VM's own frames on a goroutine's stack, for the few times that it calls Go code itself.
//
// Each is two instructions: a call of the func value in its first slot, and a handler that carries on afterwards.
#pragma once

#include <optional>

#include "runtime/values.h"
#include "vm/code.h"

namespace gomap::vm {

enum class Routine : uint8_t {
  Start,       // the first frame of a goroutine
  Initialize,  // runs the initialiser of a library variable, then repeats the call that needed it
  Unwind,      // runs deferred calls for a panic or a Goexit
  Bridge,      // stands between a caller and a callee in different stack segments; the call is the caller's
};
inline constexpr size_t kRoutineCount = 4;

struct RoutineFrame {
  bytecode::Closure* callee;
};

struct BridgeFrame {
  std::byte* results;  // where the caller expects them
  int64_t resultsSize;
};

struct UnwindFrame {
  bytecode::Closure* callee;
  rt::Interface value;
  Frame cursor;            // the frame whose deferred calls are being run
  std::byte* pendingExit;  // the frame of a Goexit that this panic has overtaken, which no recover may cancel
  bool exits;              // this is a Goexit
  bool recovered;
  bool described;  // Error or String has replaced the value, for the report
  bool repeats;    // the value is that of the panic before
  bool signalled;  // Go would have met the cause as a segmentation fault
};

inline UnwindFrame& unwindingAt(std::byte* fp) { return *reinterpret_cast<UnwindFrame*>(fp); }

// Defined with their handlers, in handlers/routines.cpp.
extern const Code kRoutines[kRoutineCount][2];

inline const Code* callIn(Routine routine) { return &kRoutines[static_cast<size_t>(routine)][0]; }
inline const Code* sequelIn(Routine routine) { return callIn(routine) + 1; }

// A routine's frame ends with the one argument that it may pass.
inline int32_t frameSizeOf(Routine routine) { return callIn(routine)->a + bytecode::kSlotSize; }

inline std::optional<Routine> routineAt(const Code* pc) {
  const uintptr_t index =
      (reinterpret_cast<uintptr_t>(pc) - reinterpret_cast<uintptr_t>(kRoutines)) / sizeof kRoutines[0];
  return index < kRoutineCount ? std::optional(static_cast<Routine>(index)) : std::nullopt;
}

}  // namespace gomap::vm
