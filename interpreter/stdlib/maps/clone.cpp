#include "runtime/map.h"
#include "vm/machine.h"
#include "vm/native.h"

namespace gomap::stdlib::maps {
namespace {

rt::Interface cloneMap(vm::Machine& machine, rt::Interface boxed) {
  const auto* map = reinterpret_cast<const rt::Map*>(boxed.data);
  if (map == nullptr) return boxed;
  machine.noteMapAccess(map, false);
  return {boxed.type, reinterpret_cast<uint64_t>(rt::mapClone(*boxed.type->map, map, machine.mapOrigin()))};
}

constexpr vm::Native kNatives[] = {vm::native<cloneMap>("clone")};
const vm::NativePackage kPackage("maps", kNatives);

}  // namespace
}  // namespace gomap::stdlib::maps
