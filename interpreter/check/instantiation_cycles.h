// Generic code that would need endlessly many instantiations, such as f[T] calling f[[]T].
#pragma once

#include "check/context.h"

namespace gomap::check {

// Notes that `argument`, written at `pos`, is given for `parameter`. A receiver that only renames one has no position.
void noteTypeArgument(Context& context, const types::TypeParam* parameter, const Type* argument, Pos pos);
// Reports a type parameter that is passed round to itself inside an ever larger type.
void checkInstantiationCycles(Context& context);

}  // namespace gomap::check
