#include "stdlib/internal/walk/walk.h"

#include <algorithm>
#include <cstring>

#include "runtime/failure.h"

namespace gomap::stdlib::walk {
namespace {

// About where Go's printer exhausts its 1 GB of stack.
constexpr int64_t kDeepestWalk = 1'000'000;

constexpr size_t kFrameGranule = 64;
constexpr size_t kFrameClasses = 16;

size_t frameClass(size_t bytes) { return std::min((bytes - 1) / kFrameGranule, kFrameClasses); }

Spares& spareFrames(size_t sizeClass) {
  static Spares* const bySize = makeSpares(kFrameClasses + 1);
  return bySize[sizeClass];
}

}  // namespace

void* Step::promise_type::operator new(size_t bytes) {
  void* spare = spareFrames(frameClass(bytes)).take();
  return spare != nullptr ? spare : rt::allocate((bytes + kFrameGranule - 1) & -kFrameGranule, true);
}

void Step::promise_type::operator delete(void* frame, size_t bytes) {
  if (frameClass(bytes) == kFrameClasses) return;
  std::memset(frame, 0, bytes);  // A spare frame must not keep the script's values alive.
  spareFrames(frameClass(bytes)).give(frame);
}

bool Walk::run() {
  while (depth_ > 0) {
    const Step::Frame frame = top_;
    frame.resume();
    if (frame.done()) {
      top_ = frame.promise().caller;
      --depth_;
      frame.destroy();
    } else if (const Step::Frame callee = frame.promise().callee) {
      if (++depth_ > kDeepestWalk) rt::throwFatal("stack overflow");
      callee.promise().caller = frame;
      top_ = callee;
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace gomap::stdlib::walk
