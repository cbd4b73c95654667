// See weakref.go.
#include "runtime/weak.h"
#include "vm/native.h"

namespace gomap::stdlib::weakref {
namespace {

void* target(void* const* reference) { return *reference; }

constexpr vm::Native kNatives[] = {vm::native<rt::makeWeakReference>("newRef"), vm::native<target>("Load")};
const vm::NativePackage kPackage("internal/weakref", kNatives);

}  // namespace
}  // namespace gomap::stdlib::weakref
