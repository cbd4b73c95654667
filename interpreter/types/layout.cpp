#include "types/layout.h"

#include <algorithm>
#include <unordered_set>

#include "types/object.h"

namespace gomap::types {
namespace {

constexpr int64_t kWord = 8;

struct Layout {
  int64_t size;
  int64_t alignment;
};

Layout layoutOf(const Type* type);

int64_t checkedSum(int64_t left, int64_t right) {
  int64_t sum = 0;
  return left == kTooLarge || right == kTooLarge || __builtin_add_overflow(left, right, &sum) ? kTooLarge : sum;
}

int64_t alignedUp(int64_t offset, int64_t alignment) {
  const int64_t padded = checkedSum(offset, alignment - 1);
  return padded == kTooLarge ? kTooLarge : padded & -alignment;
}

Layout layOutFields(const std::vector<Var*>& fields, std::vector<int64_t>& offsets) {
  Layout whole{0, 1};
  offsets.clear();
  for (const Var* field : fields) {
    const Layout part = layoutOf(field->type);
    offsets.push_back(alignedUp(whole.size, part.alignment));
    whole = {checkedSum(offsets.back(), part.size), std::max(whole.alignment, part.alignment)};
  }
  // The address of a last field of size zero must not be that of the next object.
  if (whole.size > 0 && offsets.back() == whole.size) whole.size = checkedSum(whole.size, 1);
  return {alignedUp(whole.size, whole.alignment), whole.alignment};
}

Layout layOutArray(const Array& array) {
  const Layout element = layoutOf(array.element);
  int64_t size = 0;
  if (array.length > 0 && (element.size == kTooLarge || __builtin_mul_overflow(element.size, array.length, &size))) {
    size = kTooLarge;
  }
  return {size, element.alignment};
}

Layout layOut(const Type* base) {
  switch (base->kind) {
    case Kind::Basic: {
      const auto* type = base->as<Basic>();
      return {type->size, std::clamp<int64_t>(type->traits & kComplex ? type->size / 2 : type->size, 1, kWord)};
    }
    case Kind::Slice: return {3 * kWord, kWord};
    case Kind::Interface: return {2 * kWord, kWord};
    case Kind::Array: return layOutArray(*base->as<Array>());
    case Kind::Struct: return layOutFields(base->as<Struct>()->fields, base->as<Struct>()->cachedOffsets);
    case Kind::Tuple: {
      std::vector<int64_t> offsets;
      return layOutFields(base->as<Tuple>()->variables, offsets);
    }
    default: return {kWord, kWord};
  }
}

Layout layoutOf(const Type* type) {
  const Type* base = underlying(type);
  if (base->cachedAlignment == 0) {
    base->cachedAlignment = 1;  // so that a type which wrongly contains itself ends the recursion
    const Layout layout = layOut(base);
    base->cachedSize = layout.size;
    base->cachedAlignment = layout.alignment;
  }
  return {base->cachedSize, base->cachedAlignment};
}

bool containsTypeParam(const Type* type, std::unordered_set<const Type*>& seen) {
  const Type* base = underlying(type);
  if (!seen.insert(base).second) return false;
  if (const auto* array = base->as<Array>()) return containsTypeParam(array->element, seen);
  if (const auto* record = base->as<Struct>()) {
    return std::any_of(record->fields.begin(), record->fields.end(),
                       [&](const Var* field) { return containsTypeParam(field->type, seen); });
  }
  return base->is<TypeParam>();
}

}  // namespace

int64_t sizeOf(const Type* type) { return layoutOf(type).size; }

int64_t alignmentOf(const Type* type) { return layoutOf(type).alignment; }

int64_t offsetOf(const Struct* type, size_t field) {
  layoutOf(type);
  return type->cachedOffsets[field];
}

bool hasVariableSize(const Type* type) {
  std::unordered_set<const Type*> seen;
  return containsTypeParam(type, seen);
}

}  // namespace gomap::types
