// Type assertions, and the rules that they share with type switches.
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkAssertion(Context& context, ast::TypeAssert& assertion);

// Why no value of the interface can have the type, such as "(missing method m)"; empty if one can.
std::string whyImpossible(const Context& context, const Type* interface, const Type* type);

}  // namespace gomap::check
