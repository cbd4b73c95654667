// The wording of failed bounds checks.
#pragma once

#include <span>

#include "vm/handlers/step.h"

namespace gomap::vm {

void panicOnIndexBeyond(Step step, int64_t index, int64_t length);

// `bounds` are the two or three of a slice expression, and `limit` is the operand's capacity or, if `isLength`, length.
void panicOnSliceBounds(Step step, std::span<const int64_t> bounds, int64_t limit, bool isLength);

}  // namespace gomap::vm
