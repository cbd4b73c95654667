#include "types/properties.h"

#include <unordered_set>

#include "types/type_set.h"
#include "types/universe.h"

namespace gomap::types {
namespace {

// Remembers what it has seen, both for types that wrongly contain themselves and for those that share parts.
class ComparabilityTest {
 public:
  explicit ComparabilityTest(Comparability comparability) : comparability_(comparability) {}

  const Type* blame(const Type* type) {
    const Type* base = underlying(type);
    switch (base->kind) {
      case Kind::Basic: return isBasic(base, BasicKind::UntypedNil) ? type : nullptr;
      case Kind::Pointer:
      case Kind::Chan: return nullptr;
      case Kind::Interface:
        return comparability_ == Comparability::Ordinary || allComparable(typeSet(base)) ? nullptr : type;
      case Kind::TypeParam: return allComparable(typeSet(base)) ? nullptr : type;
      case Kind::Array: {
        const Type* element = base->as<Array>()->element;
        return seen_.insert(base).second && blame(element) ? element : nullptr;
      }
      case Kind::Struct:
        if (!seen_.insert(base).second) return nullptr;
        for (const Var* field : base->as<Struct>()->fields) {
          if (blame(field->type)) return field->type;
        }
        return nullptr;
      default: return type;
    }
  }

 private:
  bool allComparable(const TypeSet& set) {
    if (!set.restricted) return set.comparable;
    const Comparability outer = std::exchange(comparability_, Comparability::Strict);
    const bool result = !set.terms.empty() && std::none_of(set.terms.begin(), set.terms.end(),
                                                           [&](const Term& term) { return blame(term.type); });
    comparability_ = outer;
    return result;
  }

  Comparability comparability_;
  std::unordered_set<const Type*> seen_;
};

}  // namespace

bool has(const Type* type, Traits traits) {
  const auto* base = under<Basic>(type);
  return base && (base->traits & traits);
}

bool allHave(const Type* type, Traits traits) {
  return everyUnderlying(type, [&](const Type* base) { return has(base, traits); });
}

bool isBasic(const Type* type, BasicKind kind) {
  const auto* base = under<Basic>(type);
  return base && base->basicKind == kind;
}

bool isValid(const Type* type) { return unalias(type) != invalidType(); }

bool isUntyped(const Type* type) {
  const auto* base = type->as<Basic>();
  return base && (base->traits & kUntyped);
}

bool isTypeParam(const Type* type) { return unalias(type)->is<TypeParam>(); }

bool isInterface(const Type* type) { return under<Interface>(type) != nullptr; }

bool hasName(const Type* type) {
  const Type* actual = unalias(type);
  return actual->is<Basic>() || actual->is<Named>() || actual->is<TypeParam>();
}

bool isGeneric(const Type* type) {
  if (const auto* alias = type->as<Alias>(); alias && alias->isGeneric()) return true;
  const auto* named = unalias(type)->as<Named>();
  return named && named->isGeneric();
}

bool acceptsNil(const Type* type) {
  return everyUnderlying(type, [](const Type* base) {
    switch (base->kind) {
      case Kind::Pointer:
      case Kind::Slice:
      case Kind::Map:
      case Kind::Chan:
      case Kind::Signature:
      case Kind::Interface: return true;
      default: return isBasic(base, BasicKind::UnsafePointer);
    }
  });
}

const Type* defaultType(const Type* type) {
  const auto* base = type->as<Basic>();
  switch (base ? base->basicKind : BasicKind::Invalid) {
    case BasicKind::UntypedBool: return basic(BasicKind::Bool);
    case BasicKind::UntypedInt: return basic(BasicKind::Int);
    case BasicKind::UntypedRune: return universe().rune;
    case BasicKind::UntypedFloat: return basic(BasicKind::Float64);
    case BasicKind::UntypedComplex: return basic(BasicKind::Complex128);
    case BasicKind::UntypedString: return basic(BasicKind::String);
    default: return type;
  }
}

bool isComparable(const Type* type, Comparability comparability) { return !incomparablePart(type, comparability); }

const Type* incomparablePart(const Type* type, Comparability comparability) {
  return ComparabilityTest(comparability).blame(type);
}

}  // namespace gomap::types
