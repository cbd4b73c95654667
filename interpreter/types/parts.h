// The types that a type is written with. A defined type's are its type arguments, not its definition.
#pragma once

#include "types/type.h"

namespace gomap::types {

void appendParts(const Type* type, TypeList& parts);

// Each once. A type declared in a generic function counts as mentioning that function's parameters.
TypeParamList typeParametersIn(const Type* type);

// Operations on types recurse, so the checker refuses any that nest deeper. Names and generic functions can build
// such a type from flat source.
constexpr int kMaxNesting = 2000;
// How many levels there are: 2 for []int. Cached, so measuring a new type recurses only over what is new.
int nestingOf(const Type* type);

}  // namespace gomap::types
