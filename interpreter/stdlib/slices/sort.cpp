// Sorting the element types for which the order of equal elements cannot be seen.
#include <algorithm>
#include <cmath>

#include "runtime/values.h"
#include "vm/native.h"

namespace gomap::stdlib::slices {
namespace {

template <class Number>
void sortNumbers(Number* data, int64_t size) {
  std::sort(data, data + size);
}

bool sortPlainFloats(double* data, int64_t size) {
  const auto isDistinctive = [](double value) { return std::isnan(value) || (value == 0 && std::signbit(value)); };
  if (std::any_of(data, data + size, isDistinctive)) return false;
  sortNumbers(data, size);
  return true;
}

void sortStrings(rt::String* data, int64_t size) {
  std::sort(data, data + size, [](rt::String left, rt::String right) { return left.view() < right.view(); });
}

constexpr vm::Native kNatives[] = {
    vm::native<sortNumbers<int64_t>>("sortInt64s"),   vm::native<sortNumbers<int32_t>>("sortInt32s"),
    vm::native<sortNumbers<uint64_t>>("sortUint64s"), vm::native<sortNumbers<uint8_t>>("sortBytes"),
    vm::native<sortPlainFloats>("sortPlainFloats"),   vm::native<sortStrings>("sortStrings"),
};
const vm::NativePackage kPackage("slices", kNatives);

}  // namespace
}  // namespace gomap::stdlib::slices
