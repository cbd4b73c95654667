// Function types, and the headers of function and method declarations.
#pragma once

#include "check/context.h"

namespace gomap::check {

types::Signature* checkFunctionType(Context& context, ast::FuncType& syntax);
// Gives a declared function or method its signature.
void checkFunctionHeader(Context& context, types::Func& function);

}  // namespace gomap::check
