// Types as they are written. After an error these give the invalid type, or a type that contains it.
#pragma once

#include "check/context.h"

namespace gomap::check {

// Any type but a generic one without its arguments.
const Type* checkType(Context& context, Expr* expr);
// A type that values can have, which a constraint is not.
const Type* checkVariableType(Context& context, Expr* expr);
void requireVariableType(Context& context, Pos pos, const Type* type);
// May give a generic type.
const Type* checkPossiblyGenericType(Context& context, Expr* expr);

const Type* annotateType(Expr* expr, const Type* type);
}  // namespace gomap::check
