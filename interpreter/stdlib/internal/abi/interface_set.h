// Which of a package's one-method interfaces a type implements, such as fmt's Stringer and Formatter.
#pragma once

#include <span>
#include <string_view>

#include "bytecode/linker.h"
#include "runtime/type.h"

namespace gomap::stdlib::abi {

class InterfaceSet {
 public:
  struct Member {
    std::string_view package;
    std::string_view interface;
    std::string_view method;
  };

  explicit constexpr InterfaceSet(std::span<const Member> members) : members_(members) {}

  // Bit i stands for member i.
  unsigned implementedBy(bytecode::Linker& linker, const rt::Type* type) const;

  // A quick test that rules out the predeclared types and most type literals.
  static bool mayHaveMethods(const rt::Type* type) {
    if (type->kind == rt::Kind::Pointer) type = type->element;
    return type->packagePath.size != 0 || type->kind == rt::Kind::Struct || type->kind == rt::Kind::Interface;
  }

 private:
  std::span<const Member> members_;
};

}  // namespace gomap::stdlib::abi
