// Go's == on values of any type.
#pragma once

#include "runtime/type.h"
#include "runtime/values.h"

namespace gomap::rt {

// The type must be comparable. Panics if an interface within holds a value that is not.
bool equalValues(const Type& type, const void* left, const void* right);

bool equalInterfaces(const Interface& left, const Interface& right);

}  // namespace gomap::rt
