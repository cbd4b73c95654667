// The advice shown under an error that breaks one of the rules for maps: why the rule exists, and what to write.
#pragma once

#include <string_view>

#include "check/operand.h"

namespace gomap::check::notes {

constexpr std::string_view kCapacity =
    "A map has no capacity: it grows by itself, and the size given to make is only a hint.\n"
    "Use len(m) for the number of entries.";

constexpr std::string_view kComparison =
    "== on maps could mean the same map or the same entries, and the second takes a walk over both, so Go\n"
    "allows neither. Use maps.Equal(a, b), or reflect.DeepEqual for nested maps.";

constexpr std::string_view kOperator =
    "A map value only refers to its entries, so maps have no arithmetic and no order.\n"
    "Merge two with maps.Copy(to, from), or compare their sizes with len.";
constexpr std::string_view kDuplicateKey =
    "The later entry would silently replace the earlier one. Remove one of them, or correct its key.";

constexpr std::string_view kMissingKey =
    "A map's entries have no positions to serve as keys. Write each one as key: value.";

constexpr std::string_view kSlicing =
    "A map's entries are in no order, so there is no range of them to take.\n"
    "Slice its sorted keys instead: slices.Sorted(maps.Keys(m))[low:high].";

constexpr std::string_view kAppend = "A map has no end to append to. Add an entry with m[key] = value.";

constexpr std::string_view kCopy = "For maps, write maps.Copy(to, from), or maps.Clone(m) for a new one.";

constexpr std::string_view kConstant = "A map cannot be a constant. Write var in place of const.";

constexpr std::string_view kDeclaringElement = "An entry needs no declaration. Write m[key] = value, with a plain =.";

constexpr std::string_view kPresence =
    "A missing key gives the zero value of the element's type. To test for a key, write if _, ok := m[key]; ok.";

constexpr std::string_view kMapAsSlice =
    "A map is not a slice, and has no order. For a slice, write slices.Sorted(maps.Keys(m)) or\n"
    "slices.Collect(maps.Values(m)).";

constexpr std::string_view kMapAsIterator = "This takes an iterator. Give it maps.Keys(m) or maps.Values(m).";

constexpr std::string_view kPointerToMap =
    "Go does not follow a pointer to a map for you: write (*p)[key] or delete(*p, key).\n"
    "A map value already refers to its entries, so passing the map itself is usually enough.";

constexpr std::string_view kIndirection = "A map is not a pointer. Reach its entries with m[key].";

constexpr std::string_view kMember =
    "A map has no fields or methods. Write m[key], v, ok := m[key], len(m) or delete(m, key).\n"
    "For its keys, write slices.Collect(maps.Keys(m)).";

constexpr std::string_view kTypeAsValue =
    "This is only the type. For an empty map, put {} after it, or give it to make.";

constexpr std::string_view kKeyType =
    "A key is hashed and compared as the map's key type, and Go converts nothing implicitly.\n"
    "Convert the key, or change the map's key type.";

constexpr std::string_view kElementType =
    "A map's buckets are laid out for its one element type, and Go converts nothing implicitly.\n"
    "Convert the value, or give the map an element type that can hold it.";

constexpr std::string_view kMapType =
    "A map's buckets are laid out for its exact key and element types, so it cannot be seen as another map.\n"
    "Make a map of the other type and copy the entries in a loop.";

// Each of these is empty unless the expression is a map element, or a field or array element inside one.
std::string_view onAddress(const Expr* expr);
std::string_view onAssignment(const Expr* expr);
std::string_view onPointerMethod(const Expr* receiver);
std::string_view onArraySlicing(const Expr* array);

// Empty unless the operand is a map's element of an interface type, which was used as the value that it holds.
std::string_view onInterfaceElement(const Operand& operand);
// Empty unless the operand, which was used as a map, is such an element, a sync.Map or a pointer to a map.
std::string_view onUseAsMap(const Operand& operand);

std::string_view onInvalidKey(const Type* key);
// Empty unless the type is a pointer to a map.
std::string_view onPointer(const Type* type);
// Empty unless the types are maps with different keys or elements.
std::string_view onMismatch(const Type* from, const Type* to);
// The note if the type is a map, and otherwise nothing.
std::string_view ifMap(const Type* type, std::string_view note);

}  // namespace gomap::check::notes
