// Questions about a single type.
#pragma once

#include "types/type.h"

namespace gomap::types {

// Whether the underlying type is basic with any of the traits. False for a type parameter.
bool has(const Type* type, Traits traits);
// The same, but true of a type parameter whose every type has one of them.
bool allHave(const Type* type, Traits traits);
// Whether the underlying type is this basic type.
bool isBasic(const Type* type, BasicKind kind);

bool isValid(const Type* type);  // looks through aliases only
bool isUntyped(const Type* type);
bool isTypeParam(const Type* type);
bool isInterface(const Type* type);  // false for a type parameter
// Predeclared, defined or a type parameter: a "named type" in the specification's sense.
bool hasName(const Type* type);
// A generic type or alias that has not been instantiated.
bool isGeneric(const Type* type);
bool acceptsNil(const Type* type);
// The type that an untyped constant takes when nothing else decides; any other type is returned as it is.
const Type* defaultType(const Type* type);

// With Strict, interfaces do not count, because comparing them may panic.
enum class Comparability : uint8_t { Ordinary, Strict };
bool isComparable(const Type* type, Comparability comparability = Comparability::Ordinary);
// Null if comparable. Otherwise the type to blame: the offending field's or element's, or else the type itself.
const Type* incomparablePart(const Type* type, Comparability comparability = Comparability::Ordinary);

}  // namespace gomap::types
