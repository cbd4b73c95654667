#include "types/type_set.h"

#include <optional>

#include "types/identity.h"
#include "types/properties.h"
#include "types/scope.h"

namespace gomap::types {
namespace {

bool termCovers(const Term& wide, const Term& narrow) {
  if (narrow.tilde && !wide.tilde) return false;
  return identical(wide.type, wide.tilde ? underlying(narrow.type) : narrow.type);
}

bool anyCovers(const std::vector<Term>& terms, const Term& narrow) {
  return std::any_of(terms.begin(), terms.end(), [&](const Term& term) { return termCovers(term, narrow); });
}

// Two terms are either disjoint or one lies within the other, so unions and intersections only ever pick terms.
void addTerm(std::vector<Term>& terms, const Term& added) {
  if (anyCovers(terms, added)) return;
  std::erase_if(terms, [&](const Term& term) { return termCovers(added, term); });
  terms.push_back(added);
}

void restrict(TypeSet& set, const std::vector<Term>& allowed) {
  std::vector<Term> common;
  for (const Term& term : set.terms) {
    if (anyCovers(allowed, term)) addTerm(common, term);
  }
  for (const Term& term : allowed) {
    if (!set.restricted || anyCovers(set.terms, term)) addTerm(common, term);
  }
  set.terms = std::move(common);
  set.restricted = true;
}

// Works out sets, and notes whether it met a declaration that is still being checked: such a set may yet change.
class SetBuilder {
 public:
  const TypeSet& ofInterface(const Interface* interface) {
    if (interface->cachedTypeSet) return *interface->cachedTypeSet;
    auto* set = make<TypeSet>();
    if (interface->visiting) {
      provisional_ = true;
      return *set;
    }
    interface->visiting = true;
    set->methods = interface->methods;
    set->comparable = interface->isComparable;
    for (const Type* element : interface->embedded) embed(*set, element);
    finish(*set);
    interface->visiting = false;
    if (!provisional_) interface->cachedTypeSet = set;
    return *set;
  }

  void embed(TypeSet& set, const Type* element) {
    if (const auto* interface = completed(element)->as<Interface>()) {
      const TypeSet& embedded = ofInterface(interface);
      set.methods.insert(set.methods.end(), embedded.methods.begin(), embedded.methods.end());
      set.comparable |= embedded.comparable;
      if (embedded.restricted) restrict(set, embedded.terms);
    } else if (const auto* alternatives = element->as<Union>()) {
      if (const auto terms = flatten(*alternatives)) restrict(set, *terms);
    } else if (isUsableTerm(element)) {
      restrict(set, {Term{element}});
    }
  }

 private:
  const Type* completed(const Type* type) {
    provisional_ |= !isComplete(type);
    return underlying(type);
  }

  // A defined type is a term even before its declaration is finished.
  static bool isUsableTerm(const Type* type) {
    return isValid(type) && !isTypeParam(type) && (!isComplete(type) || isValid(underlying(type)));
  }

  // Empty if an alternative admits every type.
  std::optional<std::vector<Term>> flatten(const Union& alternatives) {
    std::vector<Term> terms;
    for (const Term& alternative : alternatives.terms) {
      if (const auto* interface = completed(alternative.type)->as<Interface>()) {
        const TypeSet& set = ofInterface(interface);
        if (!set.restricted) return std::nullopt;
        for (const Term& term : set.terms) addTerm(terms, term);
      } else if (isUsableTerm(alternative.type)) {
        const bool impossible = alternative.tilde && unalias(alternative.type) != underlying(alternative.type);
        if (!impossible) addTerm(terms, alternative);
      }
    }
    return terms;
  }

  static void finish(TypeSet& set) {
    std::stable_sort(set.methods.begin(), set.methods.end(), methodPrecedes);
    const auto sameName = [](const Func* a, const Func* b) { return a->answersTo(b->name, b->package); };
    set.methods.erase(std::unique(set.methods.begin(), set.methods.end(), sameName), set.methods.end());
    if (set.comparable && set.restricted) {
      std::erase_if(set.terms, [](const Term& term) { return !isComparable(term.type, Comparability::Strict); });
      set.comparable = false;
    }
  }

  bool provisional_ = false;
};

// The one underlying type that serves for both, or null.
const Type* sharedUnderlying(const Type* left, const Type* right) {
  const auto* leftChan = left->as<Chan>();
  const auto* rightChan = right->as<Chan>();
  if (leftChan && rightChan && identical(leftChan->element, rightChan->element)) {
    if (leftChan->direction == ChanDirection::Both) return right;
    if (rightChan->direction == ChanDirection::Both) return left;
  }
  return identical(left, right) ? left : nullptr;
}

}  // namespace

bool TypeSet::includes(const Type* type) const { return !restricted || anyCovers(terms, Term{type}); }

bool TypeSet::isSubsetOf(const TypeSet& other) const {
  if (!other.restricted) return true;
  return restricted &&
         std::all_of(terms.begin(), terms.end(), [&](const Term& term) { return anyCovers(other.terms, term); });
}

const TypeSet& typeSet(const Type* type) {
  static const TypeSet* const everything = make<TypeSet>();
  const Type* base = underlying(type);
  if (const auto* interface = base->as<Interface>()) return SetBuilder().ofInterface(interface);
  if (const auto* parameter = base->as<TypeParam>(); parameter && parameter->constraint) {
    return isInterface(parameter->constraint) ? typeSet(parameter->constraint) : *everything;
  }
  if (!base->is<Union>()) return *everything;
  auto* set = make<TypeSet>();
  SetBuilder().embed(*set, base);
  return *set;
}

bool methodPrecedes(const Func* left, const Func* right) {
  if (left->exported() != right->exported()) return left->exported();
  if (left->name != right->name) return left->name.text() < right->name.text();
  return !left->exported() && left->package && right->package && left->package->path < right->package->path;
}

bool termsOverlap(const Term& left, const Term& right) { return termCovers(left, right) || termCovers(right, left); }

const Type* coreType(const Type* type) {
  const Type* core = nullptr;
  const bool shared = everyUnderlying(type, [&](const Type* base) {
    core = core ? sharedUnderlying(core, base) : base;
    return core != nullptr;
  });
  return shared ? core : nullptr;
}

}  // namespace gomap::types
