#include "types/scope.h"

#include <algorithm>

#include "types/universe.h"

namespace gomap::types {

Object* Scope::find(source::Symbol name) const {
  if (!index_.empty()) {
    const auto entry = index_.find(name);
    return entry == index_.end() ? nullptr : entry->second;
  }
  for (Object* object : objects_) {
    if (object->name == name) return object;
  }
  return nullptr;
}

Object* Scope::lookup(source::Symbol name) const {
  for (const Scope* scope = this; scope; scope = scope->parent_) {
    if (Object* object = scope->find(name)) return object;
  }
  return nullptr;
}

Object* Scope::insert(Object* object) {
  if (Object* existing = find(object->name)) return existing;
  objects_.push_back(object);
  constexpr size_t kWorthIndexing = 48;
  if (!index_.empty()) {
    index_.emplace(object->name, object);
  } else if (objects_.size() >= kWorthIndexing) {
    for (Object* member : objects_) index_.emplace(member->name, member);
  }
  return nullptr;
}

void Scope::replace(Object* object) {
  const Object* former = insert(object);
  if (!former) return;
  *std::find(objects_.rbegin(), objects_.rend(), former) = object;
  if (!index_.empty()) index_[object->name] = object;
}

Package::Package(std::string path, source::Symbol name, Scope* parent)
    : path(std::move(path)), name(name), scope(parent) {}

Package::Package(std::string path, source::Symbol name) : Package(std::move(path), name, universe().scope) {}

}  // namespace gomap::types
