// Sorting the element types for which the order of equal elements cannot be seen.
#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <vector>

#include "runtime/type.h"
#include "runtime/values.h"
#include "vm/native.h"

namespace gomap::stdlib::slices {
namespace {

template <class Number>
bool sortNumbers(rt::Slice slice) {
  const std::span<Number> numbers = slice.span<Number>();
  boost::sort::pdqsort(numbers.data(), numbers.data() + numbers.size());
  return true;
}

// A NaN or a negative zero differs from the values that it sorts with.
bool sortFloats(rt::Slice slice) {
  const auto isDistinctive = [](double value) { return std::isnan(value) || (value == 0 && std::signbit(value)); };
  return std::ranges::none_of(slice.span<double>(), isDistinctive) && sortNumbers<double>(slice);
}

// Each string is sorted beside its first eight bytes, which settle most comparisons without a visit to its memory.
bool sortStrings(rt::Slice slice) {
  struct Entry {
    uint64_t head;
    rt::String text;
  };
  std::vector<Entry> entries(slice.size);
  std::ranges::transform(slice.span<rt::String>(), entries.begin(), [](rt::String text) {
    uint64_t head = 0;
    for (int64_t i = 0; i < 8; ++i) head = head << 8 | (i < text.size ? static_cast<uint8_t>(text.data[i]) : 0);
    return Entry{head, text};
  });
  boost::sort::pdqsort_branchless(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
    return left.head != right.head ? left.head < right.head : left.text.view() < right.text.view();
  });
  std::ranges::transform(entries, slice.span<rt::String>().begin(), &Entry::text);
  return true;
}

bool sortNatively(rt::Interface elementPointer, void* data, int64_t size) {
  const rt::Slice slice{data, size, size};
  switch (elementPointer.type->element->kind) {
    case rt::Kind::Int:
    case rt::Kind::Int64: return sortNumbers<int64_t>(slice);
    case rt::Kind::Uint:
    case rt::Kind::Uint64: return sortNumbers<uint64_t>(slice);
    case rt::Kind::Int32: return sortNumbers<int32_t>(slice);
    case rt::Kind::Uint32: return sortNumbers<uint32_t>(slice);
    case rt::Kind::Uint8: return sortNumbers<uint8_t>(slice);
    case rt::Kind::Float64: return sortFloats(slice);
    case rt::Kind::String: return sortStrings(slice);
    default: return false;
  }
}

constexpr vm::Native kNatives[] = {vm::native<sortNatively>("sortNatively")};
const vm::NativePackage kPackage("slices", kNatives);

}  // namespace
}  // namespace gomap::stdlib::slices
