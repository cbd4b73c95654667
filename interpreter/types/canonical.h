// One pointer for each distinct type, for the compiler.
#pragma once

#include "types/substitution.h"

namespace gomap::types {

// Substitutes, and drops aliases, receivers, parameter names and the spellings byte and rune, so that identical types
// give the same pointer. The parts of the result (elements, fields, parameters, type arguments) are canonical too, and
// an interface lists all its methods and embeds nothing. A Named's underlying type is not: see canonicalUnderlying().
// The type is fully checked and is not a constraint. A type without type parameters is looked up only once.
const Type* canonical(const Type* type, const Substitution& substitution = {});

inline const Type* canonicalUnderlying(const Type* type) { return canonical(underlying(type)); }

// Canonical types from canonical parts.
const Pointer* pointerTo(const Type* element);
const Slice* sliceOf(const Type* element);
const Array* arrayOf(const Type* element, int64_t length);
const Map* mapOf(const Type* key, const Type* element);
const Chan* chanOf(const Type* element, ChanDirection direction);
const Tuple* tupleOf(const TypeList& elements);
const Signature* signatureOf(const TypeList& parameters, const TypeList& results, bool variadic);

}  // namespace gomap::types
