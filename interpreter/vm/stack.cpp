#include "vm/stack.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/failure.h"
#include "runtime/heap.h"
#include "vm/routines.h"

namespace gomap::vm {
namespace {

constexpr size_t kLargestDoubledSegment = size_t{32} << 20;

// Where the results of the frame above a bridge begin.
constexpr int64_t kBridgedResults = sizeof(BridgeFrame);

}  // namespace

Stack::Segment* Stack::newSegment(Segment* previous, size_t bytes) {
  const size_t total = bytes + (previous != nullptr ? previous->total : 0);
  if (previous != nullptr && std::cmp_greater(total, largestStack)) rt::throwFatal("stack overflow");
  auto* memory = static_cast<std::byte*>(rt::allocate(bytes, true));
  // The limit stops short, so that a frame pointer never points at the next object.
  return new (memory) Segment{previous, nullptr, memory + bytes - bytecode::kSlotSize, total};
}

std::byte* Stack::create(size_t bytes) {
  segment_ = newSegment(nullptr, bytes);
  return reuse();
}

std::byte* Stack::reuse() {
  segment_->spare = nullptr;
  return segment_->base() + bytecode::kHeaderSize;
}

void Stack::enterSegment(size_t room) {
  const size_t needed = sizeof(Segment) + room + bytecode::kSlotSize;
  if (segment_->spare == nullptr || segment_->spare->size() < needed) {
    const size_t doubled = std::min(2 * (segment_->size() + bytecode::kSlotSize), kLargestDoubledSegment);
    segment_->spare = newSegment(segment_, std::max(doubled, needed));
  }
  segment_ = segment_->spare;
}

void Stack::popSegment() {
  segment_->spare = nullptr;
  segment_ = segment_->previous;
}

std::byte* Stack::push(Frame caller, const CallShape& call) {
  std::byte* fp = caller.fp + call.offset;
  if (fp + call.frameSize > limit()) {
    const int64_t offset = kBridgedResults + call.resultsSize + bytecode::kHeaderSize;
    enterSegment(bytecode::kHeaderSize + offset + std::max(call.frameSize, call.argumentsSize));
    std::byte* bridge = segment_->base() + bytecode::kHeaderSize;
    headerOf(bridge) = {nullptr, caller.fp, caller.pc};
    new (bridge) BridgeFrame{fp - bytecode::kHeaderSize - call.resultsSize, call.resultsSize};
    std::memcpy(bridge + offset, fp, call.argumentsSize);
    caller = {callIn(Routine::Bridge), bridge};
    fp = bridge + offset;
  }
  headerOf(fp).caller = caller.fp;
  headerOf(fp).call = caller.pc;
  return fp;
}

void Stack::leaveSegment(std::byte* bridge) {
  const auto& frame = *reinterpret_cast<BridgeFrame*>(bridge);
  std::memcpy(frame.results, bridge + kBridgedResults, frame.resultsSize);
  popSegment();
}

void Stack::unwindTo(const std::byte* fp) {
  while (!holds(fp)) popSegment();
}

void Stack::clearAbove(std::byte* top) {
  segment_->spare = nullptr;
  if (top < limit()) std::memset(top, 0, limit() - top);
}

}  // namespace gomap::vm
