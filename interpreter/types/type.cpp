#include "types/type.h"

#include <unordered_set>

#include "source/arena.h"
#include "types/substitution.h"
#include "types/universe.h"

namespace gomap::types {
namespace {

void resolveIfNeeded(Object* object) {
  if (object->resolution == Resolution::Unresolved && object->package && object->package->resolver) {
    object->package->resolver->resolve(object);
  }
}

// The end of a chain of aliases, or null if one has no target yet.
const Type* aliasTarget(const Type* type) {
  while (const auto* alias = type->as<Alias>()) {
    if (!alias->target) resolveIfNeeded(alias->object);
    type = alias->target;
    if (!type) return nullptr;
  }
  return type;
}

// What the declaration says that a type or instance is, or null if it has not said yet.
const Type* definitionOf(const Named* type) {
  const Named* origin = type->origin;
  if (!origin->definition) resolveIfNeeded(origin->object);
  if (!origin->definition) return nullptr;
  const Type* definition = aliasTarget(origin->definition);
  if (!definition || !type->isInstance()) return definition;
  Substitution arguments(origin->typeParams, type->typeArguments);
  arguments.bind(origin->outerParams, type->outerArguments);
  return aliasTarget(substitute(definition, arguments));
}

// Null while a declaration on the way is unfinished, or if the declarations go round in a circle.
const Type* findUnderlying(const Type* type) {
  type = aliasTarget(type);
  std::vector<const Named*> chain;
  std::unordered_set<const Named*> declarations;
  while (type && type->is<Named>()) {
    const auto* named = type->as<Named>();
    if (named->cachedUnderlying) {
      type = named->cachedUnderlying;
    } else {
      if (!declarations.insert(named->origin).second) return nullptr;
      chain.push_back(named);
      type = definitionOf(named);
    }
  }
  for (const Named* named : chain) named->cachedUnderlying = type;
  return type;
}

}  // namespace

void* allocateForever(size_t size) {
  static auto* arena = new source::Arena;
  return arena->allocate(size, alignof(void*));
}

const Type* unalias(const Type* type) {
  const Type* target = aliasTarget(type);
  return target ? target : invalidType();
}

const Type* underlying(const Type* type) {
  if (type->kind < Kind::Named) return type;
  if (const auto* named = type->as<Named>(); named && named->cachedUnderlying) return named->cachedUnderlying;
  const Type* found = findUnderlying(type);
  return found ? found : invalidType();
}

bool isComplete(const Type* type) { return findUnderlying(type) != nullptr; }

const Type* typeOf(Object* object) {
  resolveIfNeeded(object);
  if (auto* method = object->as<Func>(); method && !method->type && method->origin != method) {
    method->type = instanceSignature(method);
  }
  return object->type ? object->type : invalidType();
}

}  // namespace gomap::types
