#include "stdlib/encoding/json/methods.h"

#include "stdlib/internal/abi/type_cache.h"

namespace gomap::stdlib::json {
namespace {

// In the order of Need.
constexpr abi::InterfaceSet::Member kCodingInterfaces[] = {{"encoding/json", "Marshaler", "MarshalJSON"},
                                                           {"encoding", "TextMarshaler", "MarshalText"},
                                                           {"encoding/json", "knowsZero", "IsZero"},
                                                           {"encoding/json", "Unmarshaler", "UnmarshalJSON"},
                                                           {"encoding", "TextUnmarshaler", "UnmarshalText"}};

}  // namespace

Methods lookUpMethods(vm::Machine& machine, const rt::Type* type) {
  static constexpr abi::InterfaceSet kInterfaces(kCodingInterfaces);
  static abi::TypeCache<Methods> known;
  return known.get(type, [&] {
    Methods methods{.ofValue = kInterfaces.implementedBy(machine.linker(), type)};
    if (type->kind == rt::Kind::Pointer || type->kind == rt::Kind::Interface) return methods;
    methods.pointer = machine.linker().pointerTo(type);
    methods.ofPointer = kInterfaces.implementedBy(machine.linker(), methods.pointer);
    return methods;
  });
}

}  // namespace gomap::stdlib::json
