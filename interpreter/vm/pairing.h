// Handlers that do two instructions for the price of one dispatch.
#pragma once

#include <span>

#include "vm/code.h"

namespace gomap::vm {

// Gives each instruction, where there is one, the handler that also does the instruction after it. All operands stay
// where they are, so a jump, a return or a panic can still come between the two.
void pairUp(std::span<Code> code);

}  // namespace gomap::vm
