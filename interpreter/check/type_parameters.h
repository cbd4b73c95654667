// Type parameter lists.
#pragma once

#include "check/context.h"

namespace gomap::check {

// Declares one in the current scope, as yet without its constraint.
types::TypeParam* declareTypeParameter(Context& context, ast::Ident* name, size_t index);
// Fills in `parameters` before checking the constraints, which may mention the generic type itself.
void declareTypeParameters(Context& context, ast::List<ast::Field> fields, types::TypeParamList& parameters);

}  // namespace gomap::check
