#include "compile/shape.h"

namespace gomap::compile {

Type elementOf(Type type) {
  const Type structure = types::canonicalUnderlying(type);
  if (const auto* pointer = structure->as<types::Pointer>()) return pointer->element;
  if (const auto* slice = structure->as<types::Slice>()) return slice->element;
  if (const auto* array = structure->as<types::Array>()) return array->element;
  if (const auto* map = structure->as<types::Map>()) return map->element;
  if (const auto* channel = structure->as<types::Chan>()) return channel->element;
  return types::basic(types::BasicKind::Uint8);
}

int64_t frameBytes(Type type) {
  const auto* tuple = type->as<types::Tuple>();
  if (!tuple) return wholeSlots(types::sizeOf(type));
  int64_t bytes = 0;
  for (const types::Var* part : tuple->variables) bytes += frameBytes(part->type);
  return bytes;
}

bool isNarrow(Type type) {
  return types::has(type, types::kBoolean | types::kInteger) && types::sizeOf(type) < kSlotSize;
}

bool isSigned(Type type) { return types::has(type, types::kInteger) && !types::has(type, types::kUnsigned); }

}  // namespace gomap::compile
