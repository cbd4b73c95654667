// Type inference: working out the type arguments that a use of a generic function leaves out.
#pragma once

#include "check/operand.h"

namespace gomap::check {

// Instantiates the callee if it is generic, and any generic functions among its arguments, or reports why not. There is
// a parameter type for each argument.
bool inferFromArguments(Context& context, const ast::Call& call, Operand& callee, const TypeList& parameters,
                        Operands& arguments);
// Instantiates a generic function that is assigned to the named variable, or reports why not.
bool inferFromTarget(Context& context, Operand& function, const types::Signature& target, std::string_view name);
// The same where only the constraints can supply what was not written.
bool inferFromConstraints(Context& context, Operand& function);

}  // namespace gomap::check
