#include "runtime/slices.h"
#include "vm/native.h"

namespace gomap::stdlib::text {
namespace {

rt::Slice reallocate(rt::Slice bytes, int64_t capacity) {
  const int64_t rounded = capacity < 0 ? capacity : static_cast<int64_t>(rt::roundUpToSizeClass(capacity, false));
  rt::Slice larger = rt::makeSlice(1, false, rounded, rounded);
  larger.size = 0;
  return rt::appendBytes(larger, bytes.view());
}

constexpr vm::Native kNatives[] = {vm::native<reallocate>("Reallocate")};
const vm::NativePackage kPackage("internal/text", kNatives);

}  // namespace
}  // namespace gomap::stdlib::text
