// Operations that need one underlying type, applied to operands that may have type parameters for types.
#pragma once

#include <string>

#include "check/context.h"
#include "types/type_set.h"

namespace gomap::check {

// The type's core type as a T, or null.
template <class T>
const T* core(const Type* type) {
  const Type* shared = types::coreType(type);
  return shared ? shared->as<T>() : nullptr;
}

// Why a type parameter has no core type: "[]int and string have different underlying types".
std::string whyNoCoreType(const Context& context, const Type* type);

// One of a type parameter's types, as in "[]int (in S)". Any other type is its own one member.
std::string spellMember(const Context& context, const Type* member, const Type* type);
// As the core type, except that a type set of strings and byte slices gives string.
const Type* coreTypeOrString(const Type* type);

// The array, if that is what the underlying type points to, and otherwise the underlying type.
const Type* throughArrayPointer(const Type* type);

}  // namespace gomap::check
