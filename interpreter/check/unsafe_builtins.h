// The functions of package unsafe.
#pragma once

#include "check/builtins.h"

namespace gomap::check {

Operand checkUnsafeBuiltin(Context& context, BuiltinCall& call);

}  // namespace gomap::check
