// A goroutine's stack. Frames cannot move, so it is a list of segments from the collector, each twice the last.
#pragma once

#include "vm/code.h"

namespace gomap::vm {

// In bytes. One that would grow beyond it overflows, as in Go.
inline constinit int64_t largestStack = 1'000'000'000;

// The layout of a call: see bytecode/function.h.
struct CallShape {
  int64_t offset;  // of the callee's frame pointer from the caller's
  int64_t argumentsSize;
  int64_t resultsSize;
  int64_t frameSize;  // of the callee
};

class Stack {
 public:
  // Returns the frame pointer of a first frame, whose header is zero.
  std::byte* create(size_t bytes);
  // The same for a stack that is no longer in use. It keeps only its first segment.
  std::byte* reuse();

  [[nodiscard]] std::byte* limit() const { return segment_->limit; }
  [[nodiscard]] bool holds(const std::byte* fp) const { return fp > segment_->base() && fp <= limit(); }

  // Links a callee's frame to its caller's and returns its frame pointer. If it does not fit, its arguments move to the
  // next segment, above a Bridge frame that will bring the results back.
  std::byte* push(Frame caller, const CallShape& call);

  // Undoes that move, given the frame pointer of the bridge.
  void leaveSegment(std::byte* bridge);

  // Abandons every frame above this one.
  void unwindTo(const std::byte* fp);

  // Zeroes what finished calls have left from `top` upwards, which the collector would take for live pointers.
  void clearAbove(std::byte* top);

 private:
  struct Segment {
    Segment* previous;
    Segment* spare;  // the next one, kept so that a call at the boundary does not allocate every time
    std::byte* limit;
    size_t total;  // bytes in this segment and those before it

    std::byte* base() { return reinterpret_cast<std::byte*>(this + 1); }
    size_t size() { return limit - reinterpret_cast<std::byte*>(this); }
  };

  static Segment* newSegment(Segment* previous, size_t bytes);
  void enterSegment(size_t room);
  void popSegment();

  Segment* segment_;
};

}  // namespace gomap::vm
