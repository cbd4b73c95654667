#include "types/identity.h"

#include <algorithm>
#include <set>

#include "types/object.h"
#include "types/substitution.h"
#include "types/type_set.h"

namespace gomap::types {
namespace {

class IdentityTest {
 public:
  explicit IdentityTest(bool tagsMatter) : tagsMatter_(tagsMatter) {}

  bool same(const Type* left, const Type* right) {
    if (left == right) return true;
    left = unalias(left);
    right = unalias(right);
    if (left == right) return true;
    if (left->kind != right->kind) return false;
    // Interfaces can lead back to themselves, and shared parts can make a small type look exponentially large. A pair
    // met again is either being compared or was found the same, since the first difference ends the whole test.
    constexpr int kStepsWithoutMemory = 64;
    if (++steps_ > kStepsWithoutMemory && !assumed_.emplace(left, right).second) return true;
    return sameParts(left, right);
  }

 private:
  bool sameParts(const Type* left, const Type* right) {
    switch (left->kind) {
      case Kind::Basic: return left->as<Basic>()->basicKind == right->as<Basic>()->basicKind;
      case Kind::Pointer: return sameElements<Pointer>(left, right);
      case Kind::Slice: return sameElements<Slice>(left, right);
      case Kind::Array: {
        const int64_t a = left->as<Array>()->length;
        const int64_t b = right->as<Array>()->length;
        return (a == b || a < 0 || b < 0) && sameElements<Array>(left, right);
      }
      case Kind::Map: return same(left->as<Map>()->key, right->as<Map>()->key) && sameElements<Map>(left, right);
      case Kind::Chan:
        return left->as<Chan>()->direction == right->as<Chan>()->direction && sameElements<Chan>(left, right);
      case Kind::Struct:
        return pairwise(left->as<Struct>()->fields, right->as<Struct>()->fields, [&](const Var* a, const Var* b) {
          return a->embedded == b->embedded && (!tagsMatter_ || a->tag == b->tag) && sameMember(a, b);
        });
      case Kind::Tuple:
        return pairwise(left->as<Tuple>()->variables, right->as<Tuple>()->variables,
                        [&](const Var* a, const Var* b) { return same(a->type, b->type); });
      case Kind::Signature: return sameSignatures(*left->as<Signature>(), *right->as<Signature>());
      case Kind::Interface:
      case Kind::Union: return sameSets(typeSet(left), typeSet(right));
      case Kind::Named: return sameInstances(*left->as<Named>(), *right->as<Named>());
      default: return false;
    }
  }

  template <class T>
  bool sameElements(const Type* left, const Type* right) {
    return same(left->as<T>()->element, right->as<T>()->element);
  }

  template <class List, class Test>
  static bool pairwise(const List& left, const List& right, Test test) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(), test);
  }

  bool sameMember(const Object* left, const Object* right) {
    return left->answersTo(right->name, right->package) && same(left->type, right->type);
  }

  // Generic signatures are compared as if they had given their type parameters the same names.
  bool sameSignatures(const Signature& left, const Signature& right) {
    if (left.variadic != right.variadic || left.typeParams.size() != right.typeParams.size()) return false;
    const Substitution renaming(right.typeParams, TypeList(left.typeParams.begin(), left.typeParams.end()));
    const auto sameConstraint = [&](const TypeParam* a, const TypeParam* b) {
      return same(a->constraint, substitute(b->constraint, renaming));
    };
    return pairwise(left.typeParams, right.typeParams, sameConstraint) &&
           same(left.parameters, substitute(right.parameters, renaming)) &&
           same(left.results, substitute(right.results, renaming));
  }

  bool sameSets(const TypeSet& left, const TypeSet& right) {
    return left.comparable == right.comparable && left.isSubsetOf(right) && right.isSubsetOf(left) &&
           pairwise(left.methods, right.methods, [&](const Func* a, const Func* b) { return sameMember(a, b); });
  }

  bool sameInstances(const Named& left, const Named& right) {
    // Tags always matter in type arguments.
    const auto sameArgument = [&](const Type* a, const Type* b) { return tagsMatter_ ? same(a, b) : identical(a, b); };
    return left.origin == right.origin && pairwise(left.typeArguments, right.typeArguments, sameArgument) &&
           pairwise(left.outerArguments, right.outerArguments, sameArgument);
  }

  bool tagsMatter_;
  int steps_ = 0;
  std::set<std::pair<const Type*, const Type*>> assumed_;
};

}  // namespace

bool identical(const Type* left, const Type* right) { return left == right || IdentityTest(true).same(left, right); }

bool identicalIgnoringTags(const Type* left, const Type* right) { return IdentityTest(false).same(left, right); }

}  // namespace gomap::types
