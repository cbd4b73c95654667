// Pending timers and sleeps, in order of expiry.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "runtime/heap.h"
#include "runtime/values.h"
#include "vm/goroutine.h"

namespace gomap::vm {

// Nanoseconds on a clock that never goes back.
int64_t monotonicNow();

// The layout of internal/sched.Timer.
struct Timer {
  bytecode::Closure* fire;
  rt::Interface channel;

  std::pair<int64_t, uint64_t> due;  // the time, which is 0 unless pending, and a tie-breaker
  int64_t period;
  WaitQueue* sleeper;  // in place of `fire`
  Clock started;
};

class Timers {
 public:
  [[nodiscard]] bool empty() const { return pending_.empty(); }
  [[nodiscard]] int64_t earliest() const { return pending_.begin()->first.first; }

  // The timer must not be pending.
  void start(Timer& timer, int64_t delay, int64_t period);
  // Returns whether it was pending.
  bool stop(Timer& timer);

  // Takes the earliest timer if it has expired, and starts it again if it is periodic.
  Timer* takeExpired(int64_t now);

  // A ticker that nobody listens to, say, cannot.
  [[nodiscard]] bool canWakeAnyone() const;

 private:
  using Due = decltype(Timer::due);

  void schedule(Timer& timer, int64_t from, int64_t delay);

  std::map<Due, Timer*, std::less<>, rt::RootAllocator<std::pair<const Due, Timer*>>> pending_;
  uint64_t started_ = 0;
};

}  // namespace gomap::vm
