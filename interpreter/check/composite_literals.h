// Composite literals of structs, arrays, slices and maps.
#pragma once

#include "check/operand.h"

namespace gomap::check {

// `elided` is the element or key type of the enclosing literal, if there is one.
Operand checkCompositeLiteral(Context& context, ast::CompositeLit& literal, const Type* elided);

}  // namespace gomap::check
