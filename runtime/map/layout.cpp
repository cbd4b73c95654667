#include "runtime/map/layout.h"

#include <new>

#include "runtime/map/observer.h"

namespace gomap::rt {
namespace {

KeyPolicy policyFor(const Type& key) {
  if (key.comparedParts.size != 1) return KeyPolicy::General;
  const ComparedPart& part = key.comparedParts[0];
  if (part.as == ComparedPart::As::String && key.size == sizeof(String)) return KeyPolicy::String;
  if (part.as == ComparedPart::As::Pointer && key.size == sizeof(void*)) return KeyPolicy::Pointer;
  if (part.as != ComparedPart::As::Bytes || part.count != key.size) return KeyPolicy::General;
  switch (key.size) {
    case 4: return KeyPolicy::Bits32;
    case 8: return KeyPolicy::Bits64;
    case 16: return KeyPolicy::Bits128;
    default: return KeyPolicy::Bytes;
  }
}

}  // namespace

const MapType* makeMapType(const Type& key, const Type& element) {
  auto* type = new (allocateDescriptor(sizeof(MapType))) MapType{.key = &key, .element = &element};
  type->indirectKey = key.size > kLargestInlineEntry;
  type->indirectElement = element.size > kLargestInlineEntry;
  const bool indirect = type->indirectKey || type->indirectElement;

  type->unobservedPolicy = indirect ? KeyPolicy::General : policyFor(key);
  type->policy = mapObserver != nullptr ? KeyPolicy::Observed : type->unobservedPolicy;
  type->bucketHasPointers = indirect || key.hasPointers || element.hasPointers;

  type->keySlotSize = type->indirectKey ? sizeof(void*) : key.size;
  type->elementSlotSize = type->indirectElement ? sizeof(void*) : element.size;
  type->elementsOffset = sizeof(Bucket) + kBucketSlots * type->keySlotSize;
  type->overflowOffset = type->elementsOffset + kBucketSlots * type->elementSlotSize;
  type->bucketSize = type->overflowOffset + sizeof(void*);

  for (const ComparedPart& part : key.comparedParts) {
    using As = ComparedPart::As;
    if (part.as == As::Bytes || part.as == As::Pointer) continue;
    // Nested values are not looked into: taking either to be true only costs a copy or a comparison.
    type->overwritesKey = true;
    type->keyMayBeNaN |= part.as != As::String;
  }
  return type;
}

}  // namespace gomap::rt
