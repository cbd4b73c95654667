// Types that contain themselves, and so have no size, and types that are too deep or too large.
#pragma once

#include "check/context.h"

namespace gomap::check {

// Reports, and invalidates, any type that contains itself and is part of the one that has just been declared.
void checkFiniteSize(Context& context, const Type* declared);
// Reports, and returns false, if the type holds one that is still being declared, so that it cannot be measured.
bool checkLayoutIsKnown(Context& context, Pos pos, const Type* type);
// Reports, and returns false, if the type nests beyond the limit.
bool checkNesting(Context& context, Pos pos, const Type* type);

// Reports an array that no machine could hold.
void checkSizeLimit(Context& context, Pos pos, const Type* type);

}  // namespace gomap::check
