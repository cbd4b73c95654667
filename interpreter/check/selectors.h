// Selectors: fields, method values and method expressions.
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkSelector(Context& context, ast::Selector& selector);

// What follows "type T has no field or method name" when the type has something like it; often nothing.
std::string suggestMember(const Context& context, const Type* type, Symbol name);
// Reports a member that a library's type has in Go but not here, and says whether it did.
bool reportIfMemberOnlyInGo(Context& context, const Type* type, const ast::Ident& name);

}  // namespace gomap::check
