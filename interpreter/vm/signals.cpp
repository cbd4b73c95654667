#include "vm/signals.h"

#include <ucontext.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gomap::vm::signals {
namespace {

constinit bool interruptReturnsToPrompt = false;
constinit sigjmp_buf* faultTarget = nullptr;
constinit Fault* lastFault = nullptr;

void onStop(int signal, siginfo_t* /*info*/, void* /*context*/) {
  const bool returnsToPrompt = interruptReturnsToPrompt && signal == SIGINT;
  if (!returnsToPrompt && (outputPending == 0 || stopRequested != 0)) dieBy(signal);
  stopRequested = signal;
}

void onMemoryFault(int signal, siginfo_t* info, [[maybe_unused]] void* context) {
  // A second fault means that the report of the first has run into the same damage.
  if (faultTarget == nullptr) dieBy(signal);
  *lastFault = {signal, info->si_code, reinterpret_cast<uintptr_t>(info->si_addr)};
#if defined(__x86_64__)
  const auto& registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  std::copy_n(registers, lastFault->registers.size(), lastFault->registers.begin());
  lastFault->instruction = registers[REG_RIP];
  lastFault->fp = reinterpret_cast<std::byte*>(registers[REG_RSI]);
#endif
  siglongjmp(*std::exchange(faultTarget, nullptr), 1);
}

}  // namespace

void dieBy(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

Guard::Guard(bool interactive, sigjmp_buf& onFault, Fault& fault) {
  interruptReturnsToPrompt = interactive;
  faultTarget = &onFault;
  lastFault = &fault;
  stopRequested = 0;
  for (size_t i = 0; i < kHandled.size(); ++i) {
    struct sigaction action {};
    action.sa_sigaction = kHandled[i] == SIGSEGV || kHandled[i] == SIGBUS ? onMemoryFault : onStop;
    action.sa_flags = SA_SIGINFO | SA_NODEFER;
    sigaction(kHandled[i], &action, &earlier_[i]);
    // As under nohup.
    if (earlier_[i].sa_handler == SIG_IGN) sigaction(kHandled[i], &earlier_[i], nullptr);
  }
}

void Guard::expectFault(sigjmp_buf& onFault) { faultTarget = &onFault; }

Guard::~Guard() {
  for (size_t i = 0; i < kHandled.size(); ++i) sigaction(kHandled[i], &earlier_[i], nullptr);
}

}  // namespace gomap::vm::signals
