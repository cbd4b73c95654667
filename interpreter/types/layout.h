// Sizes, alignments and field offsets, as Go's compiler has them on amd64. Results are cached in the types.
#pragma once

#include "types/type.h"

namespace gomap::types {

// The size or offset in a type that overflows int64.
constexpr int64_t kTooLarge = -1;

// The type does not contain itself, and does not have a variable size. A tuple is laid out as a struct.
int64_t sizeOf(const Type* type);
int64_t alignmentOf(const Type* type);
int64_t offsetOf(const Struct* type, size_t field);

// Whether the size depends on a type parameter, so that unsafe.Sizeof is not a constant.
bool hasVariableSize(const Type* type);

}  // namespace gomap::types
