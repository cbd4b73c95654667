// The signals that a run looks after: requests to stop, which must not lose buffered output, and memory faults.
#pragma once

#include <array>
#include <csetjmp>
#include <csignal>
#include <cstdint>

#include "vm/code.h"

namespace gomap::vm::signals {

// While nothing is buffered, a request to stop takes effect at once. Otherwise it is noted for the machine to act on
// between time slices, and a second one takes effect regardless.
inline constinit volatile std::sig_atomic_t outputPending = 0;
inline constinit volatile std::sig_atomic_t stopRequested = 0;  // the signal's number

[[noreturn]] void dieBy(int signal);

struct Fault {
  uintptr_t address;
  Frame guess;  // the registers in which handlers receive pc and fp, which may have been put to other uses
};

// Handles signals for as long as it lives. A memory fault fills in `fault` and jumps to `onFault`.
class Guard {
 public:
  // If `interactive`, SIGINT is only ever noted.
  Guard(bool interactive, sigjmp_buf& onFault, Fault& fault);
  ~Guard();
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;

 private:
  static constexpr std::array kHandled{SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGBUS};

  std::array<struct sigaction, kHandled.size()> earlier_{};
};

}  // namespace gomap::vm::signals
