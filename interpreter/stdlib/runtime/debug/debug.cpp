#include <algorithm>
#include <climits>

#include "runtime/heap.h"
#include "vm/native.h"
#include "vm/stack.h"

namespace gomap::stdlib::debug {
namespace {

int64_t setGcPercent(int64_t percent) {
  return rt::setCollectionPercent(static_cast<int>(std::clamp<int64_t>(percent, -1, INT_MAX)));
}

int64_t setMaxStack(int64_t bytes) { return std::exchange(vm::largestStack, bytes); }

constexpr vm::Native kNatives[] = {vm::native<setGcPercent>("SetGCPercent"), vm::native<setMaxStack>("SetMaxStack")};
const vm::NativePackage kPackage("runtime/debug", kNatives);

}  // namespace
}  // namespace gomap::stdlib::debug
