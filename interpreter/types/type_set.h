// The set of types that an interface stands for, and the core types that follow from it.
#pragma once

#include <algorithm>

#include "source/symbol.h"
#include "types/type.h"

namespace gomap::types {

struct Package;

struct TypeSet {
  bool isEmpty() const { return restricted && terms.empty(); }
  // Described by its methods alone, and so usable as the type of a value.
  bool isMethodSet() const { return !restricted && !comparable; }
  bool isEverything() const { return isMethodSet() && methods.empty(); }
  // These two consider the terms only, not methods or comparability.
  bool includes(const Type* type) const;
  bool isSubsetOf(const TypeSet& other) const;

  std::vector<Func*> methods;  // embedded ones too, each name once, in methodPrecedes() order
  std::vector<Term> terms;     // disjoint, and free of interfaces
  bool restricted = false;     // only the terms' types belong; otherwise there are no terms
  bool comparable = false;     // embeds `comparable` and is not restricted (terms are filtered instead)
};

// Of an interface (named or not) or of a type parameter's constraint. Any other type gives the unrestricted set.
const TypeSet& typeSet(const Type* type);

// Exported names first, then by name, then by package path: the order of Go's method tables.
bool methodPrecedes(const Func* left, const Func* right);

bool termsOverlap(const Term& left, const Term& right);

// The underlying type; for a type parameter, the one underlying type that its types share, or null if there is none.
// Channels that differ only in that some are bidirectional share the directed type.
const Type* coreType(const Type* type);

// Whether the test holds for the underlying type, or for that of each of a type parameter's types.
// False for a type parameter without terms.
template <class Test>
bool everyUnderlying(const Type* type, Test test) {
  const Type* base = underlying(type);
  if (!base->is<TypeParam>()) return test(base);
  const std::vector<Term>& terms = typeSet(base).terms;
  return !terms.empty() &&
         std::all_of(terms.begin(), terms.end(), [&](const Term& term) { return test(underlying(term.type)); });
}

}  // namespace gomap::types
