#include "types/universe.h"

#include <initializer_list>

namespace gomap::types {
namespace {

using source::kNoPos;
using source::Symbol;

constexpr Traits kUnsignedInteger = kInteger | kUnsigned;

// In BasicKind's order.
constinit Basic basicTypes[] = {
    {BasicKind::Invalid, 0, 0, "invalid type"},
    {BasicKind::Bool, kBoolean, 1, "bool"},
    {BasicKind::Int, kInteger, 8, "int"},
    {BasicKind::Int8, kInteger, 1, "int8"},
    {BasicKind::Int16, kInteger, 2, "int16"},
    {BasicKind::Int32, kInteger, 4, "int32"},
    {BasicKind::Int64, kInteger, 8, "int64"},
    {BasicKind::Uint, kUnsignedInteger, 8, "uint"},
    {BasicKind::Uint8, kUnsignedInteger, 1, "uint8"},
    {BasicKind::Uint16, kUnsignedInteger, 2, "uint16"},
    {BasicKind::Uint32, kUnsignedInteger, 4, "uint32"},
    {BasicKind::Uint64, kUnsignedInteger, 8, "uint64"},
    {BasicKind::Uintptr, kUnsignedInteger, 8, "uintptr"},
    {BasicKind::Float32, kFloat, 4, "float32"},
    {BasicKind::Float64, kFloat, 8, "float64"},
    {BasicKind::Complex64, kComplex, 8, "complex64"},
    {BasicKind::Complex128, kComplex, 16, "complex128"},
    {BasicKind::String, kString, 16, "string"},
    {BasicKind::UnsafePointer, 0, 8, "unsafe.Pointer"},
    {BasicKind::UntypedBool, kUntyped | kBoolean, 1, "untyped bool"},
    {BasicKind::UntypedInt, kUntyped | kInteger, 8, "untyped int"},
    {BasicKind::UntypedRune, kUntyped | kInteger, 4, "untyped rune"},
    {BasicKind::UntypedFloat, kUntyped | kFloat, 8, "untyped float"},
    {BasicKind::UntypedComplex, kUntyped | kComplex, 16, "untyped complex"},
    {BasicKind::UntypedString, kUntyped | kString, 16, "untyped string"},
    {BasicKind::UntypedNil, kUntyped, 8, "untyped nil"},
};

template <class T>
T* predeclare(Scope& scope, Package* package, std::string_view name, const Type* type) {
  auto* object = make<T>(Symbol(name), kNoPos, package, type);
  scope.insert(object);
  return object;
}

// The names are in BuiltinId's order.
void predeclareBuiltins(Scope& scope, Package* package, BuiltinId first,
                        std::initializer_list<std::string_view> names) {
  auto id = static_cast<int>(first);
  for (const std::string_view name : names) {
    predeclare<Builtin>(scope, package, name, invalidType())->id = static_cast<BuiltinId>(id++);
  }
}

const Basic* predeclareSynonym(Scope& scope, std::string_view name, BasicKind kind) {
  const auto* type = make<Basic>(kind, basic(kind)->traits, basic(kind)->size, name);
  predeclare<TypeName>(scope, nullptr, name, type);
  return type;
}

const Named* predeclareInterface(Scope& scope, std::string_view name, const Interface* definition) {
  auto* object = predeclare<TypeName>(scope, nullptr, name, nullptr);
  auto* type = make<Named>(object);
  type->definition = definition;
  object->type = type;
  return type;
}

const Interface* errorInterface(const Tuple* noParameters) {
  auto* text = make<Var>(Symbol(), kNoPos, nullptr, basic(BasicKind::String));
  const auto* signature = make<Signature>(noParameters, make<Tuple>(std::vector{text}));
  auto* interface = make<Interface>();
  interface->methods.push_back(make<Func>(Symbol("Error"), kNoPos, nullptr, signature));
  return interface;
}

Package* makeUnsafe(Scope& parent) {
  auto* package = make<Package>("unsafe", Symbol("unsafe"), &parent);
  package->isLibrary = true;
  predeclare<TypeName>(package->scope, package, "Pointer", basic(BasicKind::UnsafePointer));
  predeclareBuiltins(package->scope, package, BuiltinId::Add,
                     {"Add", "Alignof", "Offsetof", "Sizeof", "Slice", "SliceData", "String", "StringData"});
  return package;
}

Universe makeUniverse() {
  Scope& scope = *make<Scope>();
  Universe result{.scope = &scope, .unsafe = makeUnsafe(scope)};
  result.emptyInterface = make<Interface>();
  result.emptyTuple = make<Tuple>();

  for (const Basic& type : basicTypes) {
    if (type.traits != 0 && !(type.traits & kUntyped)) predeclare<TypeName>(scope, nullptr, type.name, &type);
  }
  result.byte = predeclareSynonym(scope, "byte", BasicKind::Uint8);
  result.rune = predeclareSynonym(scope, "rune", BasicKind::Int32);
  auto* anyName = predeclare<TypeName>(scope, nullptr, "any", nullptr);
  anyName->type = result.any = make<Alias>(anyName, result.emptyInterface);
  result.error = predeclareInterface(scope, "error", errorInterface(result.emptyTuple));
  auto* comparable = make<Interface>();
  comparable->isComparable = true;
  result.comparable = predeclareInterface(scope, "comparable", comparable);

  predeclare<Const>(scope, nullptr, "true", basic(BasicKind::UntypedBool))->value = constant::Value::ofBool(true);
  predeclare<Const>(scope, nullptr, "false", basic(BasicKind::UntypedBool))->value = constant::Value::ofBool(false);
  result.iota = predeclare<Const>(scope, nullptr, "iota", basic(BasicKind::UntypedInt));
  result.iota->value = constant::Value::ofInt(0);
  result.nil = predeclare<Nil>(scope, nullptr, "nil", basic(BasicKind::UntypedNil));
  predeclareBuiltins(scope, nullptr, BuiltinId::Append,
                     {"append", "cap", "clear", "close", "complex", "copy", "delete", "imag", "len", "make", "max",
                      "min", "new", "panic", "print", "println", "real", "recover"});
  return result;
}

}  // namespace

const Basic* basic(BasicKind kind) { return &basicTypes[static_cast<size_t>(kind)]; }

const Universe& universe() {
  static const Universe instance = makeUniverse();
  return instance;
}

}  // namespace gomap::types
