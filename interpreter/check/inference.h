// Type inference: working out the type arguments that a use of a generic function leaves out.
#pragma once

#include "check/operand.h"

namespace gomap::check {

// Instantiates a generic callee, and any generic functions among its arguments, or reports why not. There is a
// parameter type for each argument.
bool inferFromArguments(Context& context, const ast::Call& call, Operand& callee, const TypeList& parameters,
                        Operands& arguments);

// Instantiates a generic function that is assigned to the target, or reports why not. Without a target, only the
// constraints can supply what was not written.
bool inferFromTarget(Context& context, Operand& function, const types::Signature* target);

}  // namespace gomap::check
