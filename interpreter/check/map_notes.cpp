#include "check/map_notes.h"

#include "check/variables.h"
#include "types/identity.h"

namespace gomap::check::notes {
namespace {

std::string_view ifInsideMap(const Expr* expr, std::string_view note) {
  return outermostContainer(expr)->mode == Mode::MapIndex ? note : std::string_view();
}

std::string_view onSyncMap(const Type* type) {
  if (const auto* pointer = types::under<types::Pointer>(type)) type = pointer->element;
  const auto* named = types::unalias(type)->as<types::Named>();
  if (!named || named->object->name.text() != "Map" || named->object->package->path != "sync") return {};
  return "A sync.Map has only methods: Load(key), Store(key, value) and Delete(key).\n"
         "To visit or count its entries, write for key, value := range m.Range.";
}

}  // namespace

std::string_view onAddress(const Expr* expr) {
  return ifInsideMap(expr,
                     "A map moves its entries to new buckets as it grows, which would leave the pointer stale.\n"
                     "Copy the element (v := m[k]) and point at the copy, or store pointers: map[K]*V.");
}

std::string_view onAssignment(const Expr* expr) {
  return ifInsideMap(expr,
                     "A map moves its entries as it grows, so an element has no address and m[k] is only a copy.\n"
                     "Change a copy and store it back (v := m[k]; ...; m[k] = v), or store pointers: map[K]*V.");
}

std::string_view onPointerMethod(const Expr* receiver) {
  return ifInsideMap(receiver,
                     "The method needs the element's address, and a map moves its entries as it grows.\n"
                     "Call it on a copy and store that back (v := m[k]; ...; m[k] = v), or store pointers: map[K]*V.");
}

std::string_view onArraySlicing(const Expr* array) {
  return ifInsideMap(array,
                     "The slice would point into a bucket, and a map moves its entries as it grows.\n"
                     "Slice a copy (v := m[k]), or store slices in place of arrays.");
}

std::string_view onInterfaceElement(const Operand& operand) {
  if (operand.mode != Mode::MapIndex || types::isTypeParam(operand.type) || !types::isInterface(operand.type))
    return {};
  return "This map's elements may be of many types. First assert the one that this element has, as in\n"
         "m[key].(int) or m[key].(map[string]any). A number from JSON is a float64.";
}

std::string_view onUseAsMap(const Operand& operand) {
  for (const std::string_view note : {onInterfaceElement(operand), onSyncMap(operand.type)}) {
    if (!note.empty()) return note;
  }
  return onPointer(operand.type);
}

std::string_view onInvalidKey(const Type* key) {
  if (types::isTypeParam(key)) {
    return "A map finds a key by hashing it and comparing with ==, so every possible key type must allow that.\n"
           "Constrain the type parameter with comparable.";
  }
  switch (types::underlying(key)->kind) {
    case types::Kind::Slice:
      return "A map finds a key by its hash and ==. A slice has no ==, and its elements could change once stored.\n"
             "Use an array, or a string made from the slice, such as string(b) or strings.Join(s, \"\\x00\").";
    case types::Kind::Map:
      return "A map finds a key by its hash and ==. A map has no ==, and its entries could change once stored.\n"
             "Use a struct, a pointer, or a string made from the entries, such as fmt.Sprint(m).";
    case types::Kind::Signature:
      return "A map finds a key by its hash and ==, and functions have no ==.\n"
             "Use a name or a number as the key, and keep the function as the element.";
    default:
      return "A map finds a key by its hash and ==, and this type holds a slice, map or function, which have no ==.\n"
             "Replace that part with an array or a string, or use a pointer to the value as the key.";
  }
}

std::string_view onPointer(const Type* type) {
  const auto* pointer = types::under<types::Pointer>(type);
  return pointer ? ifMap(pointer->element, kPointerToMap) : std::string_view();
}

std::string_view onMismatch(const Type* from, const Type* to) {
  if (types::identical(types::underlying(from), types::underlying(to))) return {};
  return ifMap(from, ifMap(to, kMapType));
}

std::string_view ifMap(const Type* type, std::string_view note) {
  return types::under<types::Map>(type) ? note : std::string_view();
}

}  // namespace gomap::check::notes
