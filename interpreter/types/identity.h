// Type identity, as the specification defines it.
#pragma once

#include "types/type.h"

namespace gomap::types {

bool identical(const Type* left, const Type* right);
// For conversions.
bool identicalIgnoringTags(const Type* left, const Type* right);

}  // namespace gomap::types
