#include "stdlib/internal/abi/interface_set.h"

namespace gomap::stdlib::abi {

unsigned InterfaceSet::implementedBy(bytecode::Linker& linker, const rt::Type* type) const {
  unsigned implemented = 0;
  for (size_t i = 0; i < members_.size(); ++i) {
    // Asking by name first leaves the interface's declaration unloaded in most programs.
    const Member& member = members_[i];
    if (linker.findMethod(type, member.method) != nullptr &&
        linker.missingMethod(type, linker.libraryType(member.package, member.interface)).empty()) {
      implemented |= 1U << i;
    }
  }
  return implemented;
}

}  // namespace gomap::stdlib::abi
