#include "runtime/type.h"

#include <algorithm>
#include <new>
#include <vector>

#include "runtime/heap.h"

namespace gomap::rt {
namespace {

using As = ComparedPart::As;

// A field with more parts than this is referred to and not copied, or nested types could need exponentially many.
constexpr int64_t kMostCopiedParts = 8;

class PartList {
 public:
  void add(ComparedPart part) {
    if (part.as == As::Bytes && !parts_.empty()) {
      ComparedPart& last = parts_.back();
      if (last.as == As::Bytes && last.offset + last.count == part.offset) {
        last.count += part.count;
        return;
      }
    }
    parts_.push_back(part);
  }

  // Adds `count` values of a type, one after the other.
  void addValues(const Type& type, int64_t offset, int64_t count) {
    const SliceOf<ComparedPart> parts = type.comparedParts;
    if (count == 0 || parts.size == 0) return;
    if (parts[0].as == As::Bytes && parts[0].count == type.size) {
      add({As::Bytes, offset, count * type.size, nullptr});
    } else if (count > 1 || parts.size > kMostCopiedParts) {
      add({As::Values, offset, count, &type});
    } else {
      for (const ComparedPart& part : parts) add({part.as, offset + part.offset, part.count, part.type});
    }
  }

  [[nodiscard]] SliceOf<ComparedPart> finish() const {
    const auto result = descriptorSlice<ComparedPart>(parts_.size());
    std::copy(parts_.begin(), parts_.end(), result.data);
    return result;
  }

 private:
  std::vector<ComparedPart> parts_;
};

void finishArray(Type& type, PartList& parts) {
  const Type& element = *type.element;
  type.hasPointers = element.hasPointers && type.length > 0;
  type.comparable = element.comparable;
  type.equalAsBytes = element.equalAsBytes;
  type.holdsInterface = element.holdsInterface;
  parts.addValues(element, 0, type.length);
}

void finishStruct(Type& type, PartList& parts) {
  int64_t bytesCompared = 0;
  for (const Field& field : type.fields) {
    type.hasPointers |= field.type->hasPointers;
    type.comparable &= field.type->comparable;
    if (field.name.view() == "_") continue;
    type.holdsInterface |= field.type->holdsInterface;
    if (field.type->equalAsBytes) bytesCompared += field.type->size;
    parts.addValues(*field.type, field.offset, 1);
  }
  type.equalAsBytes = type.comparable && bytesCompared == type.size;
}

void addFloats(const Type& type, As as, int64_t width, PartList& parts) {
  for (int64_t offset = 0; offset < type.size; offset += width) parts.add({as, offset, 1, nullptr});
}

}  // namespace

String descriptorString(std::string_view text) {
  auto* bytes = static_cast<char*>(allocateDescriptor(text.size()));
  std::copy(text.begin(), text.end(), bytes);
  return {bytes, static_cast<int64_t>(text.size())};
}

Type* newType() { return new (allocateDescriptor(sizeof(Type))) Type; }

void finishType(Type& type) {
  type.comparable = true;
  type.hasPointers = type.equalAsBytes = type.holdsInterface = false;
  PartList parts;
  switch (type.kind) {
    case Kind::Array: finishArray(type, parts); break;
    case Kind::Struct: finishStruct(type, parts); break;
    case Kind::Float32:
    case Kind::Complex64: addFloats(type, As::Float32, 4, parts); break;
    case Kind::Float64:
    case Kind::Complex128: addFloats(type, As::Float64, 8, parts); break;
    case Kind::Func:
    case Kind::Map:
    case Kind::Slice:
      type.hasPointers = true;
      type.comparable = false;
      break;
    case Kind::Chan:
    case Kind::Pointer:
    case Kind::UnsafePointer:
      type.hasPointers = type.equalAsBytes = true;
      parts.add({As::Pointer, 0, 1, nullptr});
      break;
    case Kind::String:
      type.hasPointers = true;
      parts.add({As::String, 0, 1, nullptr});
      break;
    case Kind::Interface:
      type.hasPointers = type.holdsInterface = true;
      parts.add({As::Interface, 0, 1, nullptr});
      break;
    default:
      type.equalAsBytes = true;
      parts.add({As::Bytes, 0, type.size, nullptr});
      break;
  }
  if (type.comparable) type.comparedParts = parts.finish();
}

Interface makeInterface(const Type& type, const void* value) {
  Interface result{&type, 0};
  void* home = &result.data;
  if (!type.fitsInInterface()) {
    home = allocate(type.size, type.hasPointers);
    result.data = reinterpret_cast<uint64_t>(home);
  }
  if (type.size > 0) std::memcpy(home, value, type.size);
  return result;
}

}  // namespace gomap::rt
