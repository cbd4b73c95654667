// The built-in functions on numbers, which give constants for constants: complex, real, imag, min and max.
#pragma once

#include "check/builtins.h"

namespace gomap::check {

Operand checkComplex(Context& context, BuiltinCall& call);
Operand checkComplexPart(Context& context, BuiltinCall& call);
Operand checkMinOrMax(Context& context, BuiltinCall& call);

}  // namespace gomap::check
