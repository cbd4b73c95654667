// Interface types and constraints: methods, embedding and unions.
#pragma once

#include "check/context.h"

namespace gomap::check {

const Type* checkInterfaceType(Context& context, ast::InterfaceType& syntax);
// The constraint of a type parameter, where `interface{}` may be left out around a single element.
const Type* checkConstraint(Context& context, Expr* expr);

}  // namespace gomap::check
