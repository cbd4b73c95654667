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
  [[nodiscard]] bool holds(const std::byte* fp) const { return segment_->holds(fp); }

  // Links a callee's frame to its caller's and returns its frame pointer. If it does not fit, its arguments move to the
  // next segment, above a Bridge frame that will bring the results back.
  std::byte* push(Frame caller, const CallShape& call);

  // Undoes that move, given the frame pointer of the bridge.
  void leaveSegment(std::byte* bridge);

  // Abandons every frame above this one.
  void unwindTo(const std::byte* fp);

  // Finished calls leave behind what the collector takes for live pointers. The first of these zeroes a segment from
  // `top` upwards, and the second gives up the segments that are kept for reuse.
  void clearAbove(std::byte* top);
  static void dropSpareSegments();

 private:
  struct Segment {
    Segment* previous;
    std::byte* limit;
    size_t total;  // bytes in this segment and those before it

    std::byte* base() { return reinterpret_cast<std::byte*>(this + 1); }
    size_t size() { return limit + bytecode::kSlotSize - reinterpret_cast<std::byte*>(this); }
    bool holds(const std::byte* fp) { return fp > base() && fp <= limit; }
  };

  void pushSegment(size_t bytes);
  void popSegment();

  Segment* segment_;
};

}  // namespace gomap::vm
