// Unary operators: arithmetic, taking an address, following a pointer and receiving.
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkUnary(Context& context, ast::Unary& unary);
// *x, which may also be a pointer type.
Operand checkIndirection(Context& context, ast::Star& star);

}  // namespace gomap::check
