// Cheaper forms of instructions whose operands are known constants.
#pragma once

#include "optimize/facts.h"

namespace gomap::optimize {

void fold(Instruction& instruction, const Facts& facts);

}  // namespace gomap::optimize
