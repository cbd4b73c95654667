#include <gtest/gtest.h>

#include "types/canonical.h"
#include "types/identity.h"
#include "types/layout.h"
#include "types/properties.h"
#include "types/selection.h"
#include "types/spelling.h"
#include "types/type_set.h"
#include "types/universe.h"

namespace gomap::types {
namespace {

using source::kNoPos;
using source::Symbol;

class Types : public testing::Test {
 protected:
  Var* field(std::string_view name, const Type* type, bool embedded = false) {
    auto* variable = make<Var>(Symbol(name), kNoPos, home, type);
    variable->embedded = embedded;
    return variable;
  }
  Var* embed(const Named* type) { return field(type->object->name.text(), type, true); }
  static const Struct* structOf(std::vector<Var*> fields) { return make<Struct>(std::move(fields)); }

  Named* declare(std::string_view name, const Type* definition) {
    auto* type = make<Named>(make<TypeName>(Symbol(name), kNoPos, home));
    type->object->type = type;
    type->definition = definition;
    return type;
  }

  Func* method(std::string_view name) { return make<Func>(Symbol(name), kNoPos, home, signatureOf({}, {}, false)); }

  TypeParam* parameter(const Type* constraint) {
    auto* type = make<TypeParam>(make<TypeName>(Symbol("P"), kNoPos, home), 0);
    type->constraint = constraint;
    return type;
  }

  static const Interface* interfaceOf(std::vector<Func*> methods, TypeList embedded = {}) {
    auto* type = make<Interface>();
    type->methods = std::move(methods);
    type->embedded = std::move(embedded);
    return type;
  }
  static const Interface* oneOf(std::vector<Term> terms) { return interfaceOf({}, {make<Union>(std::move(terms))}); }

  Package* home = make<Package>("main", Symbol("main"));
  const Type* integer = basic(BasicKind::Int);
  const Type* text = basic(BasicKind::String);
  const Type* byte = universe().byte;
};

TEST_F(Types, IdenticalTypesShareOneCanonicalPointer) {
  const Type* spelled = make<Map>(byte, structOf({field("a", universe().any)}));
  const Type* plain = make<Map>(basic(BasicKind::Uint8), structOf({field("a", interfaceOf({}))}));
  EXPECT_TRUE(identical(spelled, plain));
  EXPECT_EQ(canonical(spelled), canonical(plain));
  EXPECT_EQ(canonical(interfaceOf({method("a"), method("b")})),
            canonical(interfaceOf({method("b")}, {interfaceOf({method("a")})})));
}

TEST_F(Types, TagsAndPackagesTellFieldsApart) {
  Var* tagged = field("a", integer);
  tagged->tag = "x";
  Var* foreign = field("a", integer);
  foreign->package = make<Package>("other", Symbol("other"));
  const Type* plain = structOf({field("a", integer)});
  for (const Type* other : {structOf({tagged}), structOf({foreign})}) {
    EXPECT_FALSE(identical(plain, other));
    EXPECT_NE(canonical(plain), canonical(other));
  }
  EXPECT_TRUE(identicalIgnoringTags(plain, structOf({tagged})));
}

TEST_F(Types, SharedPartsDoNotTakeExponentialTime) {
  const auto tower = [&](const Type* type) {
    for (int floor = 0; floor < 100; ++floor) type = structOf({field("a", type), field("b", type)});
    return type;
  };
  const TypeParam* p = parameter(universe().any);
  EXPECT_TRUE(identical(substitute(tower(p), {{p}, {integer}}), tower(integer)));
  EXPECT_EQ(canonical(tower(p), {{p}, {integer}}), canonical(tower(integer)));
  EXPECT_TRUE(isComparable(tower(integer)));
  EXPECT_EQ(sizeOf(tower(integer)), kTooLarge);
  EXPECT_LT(spell(tower(integer)).size(), 100'000);
}

TEST_F(Types, RecursiveInstancesExpandLazily) {
  const TypeParam* p = parameter(universe().any);
  Named* list = declare("List", nullptr);
  list->typeParams = {p};
  const Type* ofText = instantiate(list, {text});
  EXPECT_FALSE(isComplete(ofText));
  list->definition = structOf({field("value", p), field("next", make<Pointer>(instantiate(list, {p})))});
  EXPECT_EQ(spell(underlying(ofText), home), "struct{value string; next *List[string]}");
  EXPECT_EQ(sizeOf(ofText), 24);
}

TEST_F(Types, LocalTypesDifferBetweenInstantiations) {
  const TypeParam* p = parameter(universe().any);
  Named* local = declare("L", structOf({}));
  local->outerParams = {p};
  EXPECT_NE(canonical(local, {{p}, {integer}}), canonical(local, {{p}, {text}}));
  EXPECT_EQ(runtimeSpelling(canonical(local, {{p}, {byte}})), "main.L[uint8]");
}

TEST_F(Types, TheShallowestUniqueMemberWins) {
  const Named* left = declare("Left", structOf({field("x", integer), field("y", integer)}));
  const Named* right = declare("Right", structOf({field("z", text), field("x", text), field("y", text)}));
  const Type* both = structOf({field("y", byte), embed(left), embed(right)});
  EXPECT_EQ(lookupMember(both, false, home, Symbol("x")).outcome, LookupOutcome::Ambiguous);
  EXPECT_EQ(lookupMember(both, false, home, Symbol("y")).selection.object->type, byte);
  EXPECT_EQ(lookupMember(both, false, home, Symbol("z")).selection.path, (std::vector<uint32_t>{2, 0}));
  EXPECT_EQ(lookupMember(both, false, nullptr, Symbol("z")).outcome, LookupOutcome::Missing);
}

TEST_F(Types, PointerMethodsBelongToThePointer) {
  Named* counter = declare("Counter", integer);
  counter->methods = {method("Read"), method("Add")};
  counter->methods[1]->pointerReceiver = true;
  const Type* adder = interfaceOf({method("Add")});
  EXPECT_EQ(methodSet(counter).size(), 1);
  EXPECT_EQ(methodSet(pointerTo(counter)).front().object->name.text(), "Add");
  EXPECT_EQ(missingMethod(counter, adder).problem, MethodProblem::PointerReceiver);
  EXPECT_TRUE(implements(structOf({field("Counter", pointerTo(counter), true)}), adder));
  EXPECT_TRUE(methodSet(declare("Defined", pointerTo(counter))).empty());
}

TEST_F(Types, TypeSetsIntersect) {
  const Named* celsius = declare("Celsius", integer);
  const Type* common = interfaceOf({}, {oneOf({{integer, true}, {text}}), oneOf({{celsius}, {byte}})});
  EXPECT_TRUE(satisfies(celsius, common));
  EXPECT_FALSE(satisfies(integer, common));
  EXPECT_EQ(coreType(parameter(common)), integer);
  EXPECT_EQ(coreType(parameter(oneOf({{integer}, {text}}))), nullptr);
  EXPECT_TRUE(satisfies(universe().any, universe().comparable));
  EXPECT_FALSE(implements(universe().any, universe().comparable));
  EXPECT_FALSE(satisfies(parameter(universe().any), universe().comparable));
}

TEST_F(Types, LayoutIsGos) {
  const Struct* padded =
      structOf({field("a", byte), field("b", basic(BasicKind::Complex64)), field("c", structOf({}))});
  EXPECT_EQ(offsetOf(padded, 1), 4);
  EXPECT_EQ(sizeOf(padded), 16);
  EXPECT_EQ(alignmentOf(arrayOf(integer, 0)), 8);
  EXPECT_EQ(sizeOf(arrayOf(integer, INT64_MAX / 4)), kTooLarge);
}

TEST_F(Types, HaveTwoSpellings) {
  const Type* type = make<Map>(structOf({field("a", byte)}), interfaceOf({method("m")}));
  EXPECT_EQ(spell(type), "map[struct{a byte}]interface{m()}");
  EXPECT_EQ(runtimeSpelling(type), "map[struct { a uint8 }]interface { main.m() }");
  EXPECT_EQ(spell(chanOf(chanOf(integer, ChanDirection::Receive), ChanDirection::Both)), "chan (<-chan int)");
  EXPECT_EQ(runtimeSpelling(signatureOf({sliceOf(universe().any)}, {integer, universe().error}, true)),
            "func(...interface {}) (int, error)");
}

}  // namespace
}  // namespace gomap::types
