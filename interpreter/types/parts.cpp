#include "types/parts.h"

#include <algorithm>
#include <unordered_set>

#include "types/object.h"

namespace gomap::types {

void appendParts(const Type* type, TypeList& parts) {
  const auto appendAll = [&](const auto& list) { parts.insert(parts.end(), list.begin(), list.end()); };
  const auto appendTypesOf = [&](const auto& objects) {
    for (const Object* object : objects) parts.push_back(object->type);
  };
  switch (type->kind) {
    case Kind::Pointer: parts.push_back(type->as<Pointer>()->element); break;
    case Kind::Slice: parts.push_back(type->as<Slice>()->element); break;
    case Kind::Array: parts.push_back(type->as<Array>()->element); break;
    case Kind::Chan: parts.push_back(type->as<Chan>()->element); break;
    case Kind::Map: parts.insert(parts.end(), {type->as<Map>()->key, type->as<Map>()->element}); break;
    case Kind::Struct: appendTypesOf(type->as<Struct>()->fields); break;
    case Kind::Tuple: appendTypesOf(type->as<Tuple>()->variables); break;
    case Kind::Signature:
      parts.insert(parts.end(), {type->as<Signature>()->parameters, type->as<Signature>()->results});
      break;
    case Kind::Interface:
      appendTypesOf(type->as<Interface>()->methods);
      appendAll(type->as<Interface>()->embedded);
      break;
    case Kind::Union:
      for (const Term& term : type->as<Union>()->terms) parts.push_back(term.type);
      break;
    case Kind::Named: {
      const auto* named = type->as<Named>();
      appendAll(named->typeArguments);
      appendAll(named->outerArguments);
      if (named->outerArguments.empty()) appendAll(named->origin->outerParams);
      break;
    }
    case Kind::Alias:
      if (const Type* target = type->as<Alias>()->target) parts.push_back(target);
      break;
    default: break;
  }
}

TypeParamList typeParametersIn(const Type* type) {
  if (type->is<Basic>()) return {};
  if (const auto* parameter = type->as<TypeParam>()) return {parameter};
  TypeParamList found;
  std::unordered_set<const Type*> seen;
  TypeList pending{type};
  while (!pending.empty()) {
    const Type* next = pending.back();
    pending.pop_back();
    if (next->is<Basic>() || !seen.insert(next).second) continue;
    if (const auto* parameter = next->as<TypeParam>()) found.push_back(parameter);
    appendParts(next, pending);
  }
  return found;
}

int nestingOf(const Type* type) {
  if (type->cachedNesting != 0) return type->cachedNesting;
  TypeList parts;
  appendParts(type, parts);
  int nesting = 1;
  for (const Type* part : parts) nesting = std::max(nesting, nestingOf(part) + 1);
  return type->cachedNesting = nesting;
}

}  // namespace gomap::types
