// Declarations that depend on themselves in ways that Go forbids.
#pragma once

#include <span>

#include "check/context.h"

namespace gomap::check {

// A declaration in progress has come back to `object`. Reports that, and returns false, unless Go allows it.
bool checkReferenceCycle(Context& context, Object* object);
// Reports a type that is needed whole while its own declaration is in progress.
void reportIncompleteType(Context& context, Pos pos, const Type* type);
// Reports, and invalidates, any type that contains itself and is part of the one that has just been declared.
void checkFiniteSize(Context& context, const Type* declared);
// Reports, and returns false, if the type holds one that is still being declared, so that it cannot be measured.
bool checkLayoutIsKnown(Context& context, Pos pos, const Type* type);

// "\n\tfile:1:6: a refers to b" for each step round the cycle, beginning with its first object.
std::string describeCycle(const Context& context, std::span<Object* const> cycle);

}  // namespace gomap::check
