// Go's types, as the checker builds them and the compiler reads them.
//
// Types are made with make<T>(...), never freed, and passed as `const Type*`. Whoever makes one may fill it in
// afterwards. Pointer equality means nothing here: ask identical() (identity.h) or use canonical() (canonical.h).
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <string_view>
#include <utility>
#include <vector>

namespace gomap::types {

struct Func;
struct TypeName;
struct TypeParam;
struct TypeSet;
struct Var;

void* allocateForever(size_t size);

// Makes a type, object, scope, package or selection that lasts as long as the process.
template <class T, class... Arguments>
T* make(Arguments&&... arguments) {
  return new (allocateForever(sizeof(T))) T(std::forward<Arguments>(arguments)...);
}

enum class Kind : uint8_t {
  Basic,
  Pointer,
  Slice,
  Array,
  Map,
  Chan,
  Struct,
  Tuple,
  Signature,
  Interface,
  Union,
  Named,
  TypeParam,
  Alias,
};

struct Type {
  // This very node as a T, or null. It does not look through aliases or names; see unalias() and under<T>().
  template <class T>
  const T* as() const {
    return kind == T::kKind ? static_cast<const T*>(this) : nullptr;
  }
  template <class T>
  bool is() const {
    return kind == T::kKind;
  }

  const Kind kind;

  // Caches that belong to layout.cpp, parts.cpp and canonical.cpp.
  mutable uint8_t cachedAlignment = 0;
  mutable int32_t cachedNesting = 0;
  mutable int64_t cachedSize = 0;
  mutable const Type* cachedCanonical = nullptr;

 protected:
  explicit constexpr Type(Kind kind) : kind(kind) {}
};

using TypeList = std::vector<const Type*>;
using TypeParamList = std::vector<const TypeParam*>;

template <Kind K>
struct TypeOfKind : Type {
  static constexpr Kind kKind = K;
  constexpr TypeOfKind() : Type(K) {}
};

// The untyped numeric kinds are in the order in which one gives way to the next.
enum class BasicKind : uint8_t {
  Invalid,
  Bool,
  Int,
  Int8,
  Int16,
  Int32,
  Int64,
  Uint,
  Uint8,
  Uint16,
  Uint32,
  Uint64,
  Uintptr,
  Float32,
  Float64,
  Complex64,
  Complex128,
  String,
  UnsafePointer,
  UntypedBool,
  UntypedInt,
  UntypedRune,
  UntypedFloat,
  UntypedComplex,
  UntypedString,
  UntypedNil,
};

// What a basic type can do, as a set of bits; see has() and allHave() in properties.h.
using Traits = uint8_t;
constexpr Traits kBoolean = 1;
constexpr Traits kInteger = 2;
constexpr Traits kUnsigned = 4;
constexpr Traits kFloat = 8;
constexpr Traits kComplex = 16;
constexpr Traits kString = 32;
constexpr Traits kUntyped = 64;
constexpr Traits kNumeric = kInteger | kFloat | kComplex;
constexpr Traits kOrdered = kInteger | kFloat | kString;
constexpr Traits kConstantType = kBoolean | kNumeric | kString;

// Get these from basic() in universe.h. byte and rune are nodes of their own, so that messages keep their spelling.
struct Basic : TypeOfKind<Kind::Basic> {
  constexpr Basic(BasicKind basicKind, Traits traits, uint8_t size, std::string_view name)
      : basicKind(basicKind), traits(traits), size(size), name(name) {}
  BasicKind basicKind;
  Traits traits;
  uint8_t size;  // in bytes; an untyped kind has its default type's
  std::string_view name;
};

struct Pointer : TypeOfKind<Kind::Pointer> {
  explicit Pointer(const Type* element) : element(element) {}
  const Type* element;
};

struct Slice : TypeOfKind<Kind::Slice> {
  explicit Slice(const Type* element) : element(element) {}
  const Type* element;
};

struct Array : TypeOfKind<Kind::Array> {
  Array(const Type* element, int64_t length) : element(element), length(length) {}
  const Type* element;
  int64_t length;  // negative after an error
};

struct Map : TypeOfKind<Kind::Map> {
  Map(const Type* key, const Type* element) : key(key), element(element) {}
  const Type* key;
  const Type* element;
};

enum class ChanDirection : uint8_t { Both, Send, Receive };

struct Chan : TypeOfKind<Kind::Chan> {
  Chan(const Type* element, ChanDirection direction) : element(element), direction(direction) {}
  const Type* element;
  ChanDirection direction;
};

struct Struct : TypeOfKind<Kind::Struct> {
  explicit Struct(std::vector<Var*> fields = {}) : fields(std::move(fields)) {}
  std::vector<Var*> fields;
  mutable std::vector<int64_t> cachedOffsets;
};

// Parameters, results, or the type of a call that does not give exactly one value.
struct Tuple : TypeOfKind<Kind::Tuple> {
  explicit Tuple(std::vector<Var*> variables = {}) : variables(std::move(variables)) {}
  size_t size() const { return variables.size(); }
  bool empty() const { return variables.empty(); }
  const Type* at(size_t index) const;

  std::vector<Var*> variables;
};

struct Signature : TypeOfKind<Kind::Signature> {
  Signature(const Tuple* parameters, const Tuple* results, bool variadic = false)
      : parameters(parameters), results(results), variadic(variadic) {}
  const Tuple* parameters;  // never null
  const Tuple* results;     // never null
  bool variadic;            // the last parameter's type is then the slice
  Var* receiver = nullptr;  // of a declared method; no part of the type's identity
  TypeParamList typeParams;
  TypeParamList receiverTypeParams;  // the method's own names for its generic type's parameters
};

// An interface as written. typeSet() in type_set.h gives all its methods.
struct Interface : TypeOfKind<Kind::Interface> {
  std::vector<Func*> methods;
  TypeList embedded;          // interfaces, unions and plain types
  bool implicit = false;      // wraps a constraint written without `interface{}`
  bool isComparable = false;  // set only under the predeclared `comparable`
  mutable const TypeSet* cachedTypeSet = nullptr;
  mutable bool visiting = false;
};

struct Term {
  const Type* type;
  bool tilde = false;
};

struct Union : TypeOfKind<Kind::Union> {
  explicit Union(std::vector<Term> terms = {}) : terms(std::move(terms)) {}
  std::vector<Term> terms;
};

// A defined type, or an instance of one (made by substitution.h).
struct Named : TypeOfKind<Kind::Named> {
  explicit Named(TypeName* object) : object(object) {}
  bool isInstance() const { return origin != this; }
  // Declared with type parameters and not given arguments for them.
  bool isGeneric() const { return typeArguments.empty() && !origin->typeParams.empty(); }

  TypeName* object;
  const Named* origin = this;

  // The checker sets these on the declared type; an instance leaves them to its origin.
  // The right-hand side as written, set once it is whole. Until then underlying() is invalid, and remembers nothing.
  const Type* definition = nullptr;
  TypeParamList typeParams;
  // For a type declared inside a generic function or method: that function's type parameters. Substituting for them
  // gives an instance, so each instantiation of the function has a type of its own.
  TypeParamList outerParams;
  std::vector<Func*> methods;  // possibly unresolved; for an instance's, see methodOf() in substitution.h
  uint32_t localNumber = 0;    // counts the package's function-level types from 1; run-time names show it

  // Of an instance.
  TypeList typeArguments;
  TypeList outerArguments;

  mutable const Type* cachedUnderlying = nullptr;
  mutable std::vector<Func*> cachedMethods;
};

struct TypeParam : TypeOfKind<Kind::TypeParam> {
  TypeParam(TypeName* object, uint32_t index) : object(object), index(index) {}
  TypeName* object;
  uint32_t index;
  const Type* constraint = nullptr;  // its underlying type is an interface, which may be implicit
};

// `type A = B`, or an instance of a generic alias.
struct Alias : TypeOfKind<Kind::Alias> {
  explicit Alias(TypeName* object, const Type* target = nullptr) : object(object), target(target) {}
  bool isGeneric() const { return typeArguments.empty() && !typeParams.empty(); }

  TypeName* object;
  const Type* target;  // null until the checker knows it
  const Alias* origin = this;
  TypeParamList typeParams;
  TypeList typeArguments;
};

// The type behind any aliases. Invalid while an alias has no target.
const Type* unalias(const Type* type);
// Go's underlying type, except that a type parameter is its own. Resolves a library type on first use.
const Type* underlying(const Type* type);
// False while the declaration that would give the underlying type is still being checked.
bool isComplete(const Type* type);

// The underlying type as a T, or null.
template <class T>
const T* under(const Type* type) {
  return type->kind < Kind::Named ? type->as<T>() : underlying(type)->as<T>();
}

}  // namespace gomap::types
