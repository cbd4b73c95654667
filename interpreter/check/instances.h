// Instantiation: giving generic types and functions their type arguments.
#pragma once

#include <optional>

#include "check/operand.h"

namespace gomap::check {

const Type* instantiateType(Context& context, const Type* generic, ast::Index& syntax);

// Checks f[A, B]. With too few arguments the result is still generic, and its use must supply the rest.
Operand applyTypeArguments(Context& context, Operand function, ast::Index& syntax);
// Those that a generic function has been given so far.
TypeList writtenTypeArguments(const Operand& function);
// Makes the operand, and its expression, the instance with these arguments. Errors in inferred ones go to `pos`.
void instantiateFunction(Context& context, Operand& function, const TypeList& arguments, Pos pos);

}  // namespace gomap::check
