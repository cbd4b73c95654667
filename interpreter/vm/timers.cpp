#include "vm/timers.h"

#include <algorithm>
#include <chrono>

#include "vm/channel.h"

namespace gomap::vm {

int64_t monotonicNow() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

void Timers::schedule(Timer& timer, int64_t from, int64_t delay) {
  timer.due = {from + std::clamp<int64_t>(delay, 0, INT64_MAX - from), ++started_};
  pending_.emplace(timer.due, &timer);
}

void Timers::start(Timer& timer, int64_t delay, int64_t period) {
  timer.period = period;
  schedule(timer, monotonicNow(), delay);
}

bool Timers::stop(Timer& timer) { return pending_.erase(std::exchange(timer.due, {})) != 0; }

Timer* Timers::takeExpired(int64_t now) {
  if (empty() || earliest() > now) return nullptr;
  Timer& timer = *pending_.begin()->second;
  const int64_t late = now - earliest();
  stop(timer);
  // Ticks that were missed are dropped, and the rest keep their phase.
  if (timer.period > 0) schedule(timer, now, timer.period - late % timer.period);
  return &timer;
}

bool Timers::canWakeAnyone() const {
  return std::any_of(pending_.begin(), pending_.end(), [](const auto& entry) {
    const Timer& timer = *entry.second;
    if (timer.sleeper != nullptr) return !timer.sleeper->empty();
    return timer.channel.type == nullptr || reinterpret_cast<const Channel*>(timer.channel.data)->hasReceivers();
  });
}

}  // namespace gomap::vm
