// Explicit conversions: T(x).
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkConversion(Context& context, ast::Call& call, const Type* target);

// Whether the underlying type is a slice of the basic kind.
bool isSliceOf(const Type* type, BasicKind element);

}  // namespace gomap::check
