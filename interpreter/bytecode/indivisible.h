#pragma once

#include "bytecode/function.h"

namespace gomap::bytecode {

// Whether the function is part of a package that implements synchronisation, and so relies on running undisturbed by
// other goroutines.
bool isIndivisible(const Function& function);

}  // namespace gomap::bytecode
