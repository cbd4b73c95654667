#include "vm/handlers/bounds.h"

#include <string>

namespace gomap::vm {
namespace {

bool isNegative(const bytecode::Site& site, int64_t value) { return value < 0 && !site.unsignedOperand; }

std::string boundText(const bytecode::Site& site, int64_t value) {
  return isNegative(site, value) ? std::to_string(value) : std::to_string(static_cast<uint64_t>(value));
}

}  // namespace

void panicOnIndexBeyond(Step step, int64_t index, int64_t length) {
  std::string message = "index out of range [" + boundText(step.site(), index) + "]";
  if (!isNegative(step.site(), index)) message += " with length " + std::to_string(length);
  step.panic(rt::Panic::Kind::Bounds, message);
}

GOMAP_OUT_OF_LINE void panicOnIndex(const Code* pc, std::byte* fp, Core& core, int64_t budget) {
  const Step step{pc, fp, core, budget};
  panicOnIndexBeyond(step, step.c(), step.b<rt::String>().size);
}

// Go checks from the right, and shows the first bound to fail beside what it was compared with.
void panicOnSliceBounds(Step step, std::span<const int64_t> bounds, int64_t limit, bool isLength) {
  const size_t last = bounds.size() - 1;
  size_t wrong = last;
  while (static_cast<uint64_t>(bounds[wrong]) <= static_cast<uint64_t>(wrong == last ? limit : bounds[wrong + 1]))
    --wrong;
  const bool negative = isNegative(step.site(), bounds[wrong]);

  std::string message = "slice bounds out of range [";
  for (size_t i = 0; i <= last; ++i) {
    if (i == wrong || (i == wrong + 1 && !negative)) message += boundText(step.site(), bounds[i]);
    message += i == last ? "]" : ":";
  }
  if (wrong == last && !negative) message += (isLength ? " with length " : " with capacity ") + std::to_string(limit);
  step.panic(rt::Panic::Kind::Bounds, message);
}

}  // namespace gomap::vm
