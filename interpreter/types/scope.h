// Scopes, which map names to objects, and the packages that own them.
#pragma once

#include <string>
#include <unordered_map>

#include "types/object.h"

namespace gomap::types {

class Scope {
 public:
  explicit Scope(Scope* parent = nullptr) : parent_(parent) {}

  Scope* parent() const { return parent_; }
  // In this scope alone.
  Object* find(source::Symbol name) const;
  // In this scope or the nearest enclosing one.
  Object* lookup(source::Symbol name) const;
  // Adds the object, unless its name is taken: then returns the object that has it.
  Object* insert(Object* object);
  // Adds the object, in the place of any other that has its name.
  void replace(Object* object);

  // In order of insertion.
  const std::vector<Object*>& objects() const { return objects_; }

 private:
  Scope* parent_;
  std::vector<Object*> objects_;
  std::unordered_map<source::Symbol, Object*> index_;  // empty while the scope is small enough to search
};

// Checks a declaration on demand. The checker implements it.
class Resolver {
 public:
  // Called with an Unresolved object. Sets its type, and for a type name the definition or target.
  virtual void resolve(Object* object) = 0;

 protected:
  ~Resolver() = default;
};

struct Package {
  // The scope's parent is the universe.
  Package(std::string path, source::Symbol name);
  Package(std::string path, source::Symbol name, Scope* parent);

  std::string path;
  source::Symbol name;
  Scope scope;
  Resolver* resolver = nullptr;
  bool isLibrary = false;
  bool sharesName = false;  // with another that the program imports, so that messages give its path
};

}  // namespace gomap::types
