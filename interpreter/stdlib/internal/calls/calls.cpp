// Func values made from the VM's adapters.
#include "runtime/heap.h"
#include "vm/adapters.h"
#include "vm/native.h"

namespace gomap::stdlib::calls {
namespace {

bytecode::Closure* caller(int32_t argumentsSize, int32_t resultsSize) {
  return &vm::spreadingAdapter(argumentsSize, resultsSize).value;
}

struct MadeFunction {
  bytecode::Closure closure;
  bytecode::Closure* body;
};

MadeFunction* makeFunc(int32_t argumentsSize, int32_t resultsSize, bytecode::Closure* body) {
  return new (rt::allocateObject<MadeFunction>())
      MadeFunction{vm::gatheringAdapter(argumentsSize, resultsSize).value, body};
}

constexpr vm::Native kNatives[] = {vm::native<caller>("Caller"), vm::native<makeFunc>("MakeFunc")};
const vm::NativePackage kPackage("internal/calls", kNatives);

}  // namespace
}  // namespace gomap::stdlib::calls
