// Which of the methods that JSON looks for a type has.
#pragma once

#include "stdlib/encoding/json/request.h"
#include "stdlib/internal/abi/interface_set.h"
#include "vm/machine.h"

namespace gomap::stdlib::json {

struct Methods {
  unsigned ofValue = 0;
  unsigned ofPointer = 0;
  const rt::Type* pointer = nullptr;

  [[nodiscard]] bool valueHas(Need method) const { return (ofValue >> static_cast<int>(method) & 1) != 0; }
  [[nodiscard]] bool pointerHas(Need method) const { return (ofPointer >> static_cast<int>(method) & 1) != 0; }
};

Methods lookUpMethods(vm::Machine& machine, const rt::Type* type);

inline Methods methodsOf(vm::Machine& machine, const rt::Type* type) {
  return abi::InterfaceSet::mayHaveMethods(type) ? lookUpMethods(machine, type) : Methods{};
}

inline bool isNumberType(const rt::Type* type) {
  return type->name.view() == "Number" && type->packagePath.view() == "encoding/json";
}

}  // namespace gomap::stdlib::json
