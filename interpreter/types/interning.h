// A table that finds a type by the words that describe it. Private to this layer.
#pragma once

#include <string>
#include <type_traits>
#include <unordered_map>

#include "types/type.h"

namespace gomap::types {

class InternKey {
 public:
  template <class... Words>
  explicit InternKey(Words... words) {
    add(words...);
  }

  template <class... Words>
  void add(Words... words) {
    static_assert((std::is_scalar_v<Words> && ...));
    (bytes_.append(reinterpret_cast<const char*>(&words), sizeof(Words[1])), ...);
  }
  void addText(std::string_view text) {
    add(text.size());
    bytes_ += text;
  }
  void addTypes(const TypeList& types) {
    add(types.size());
    for (const Type* type : types) add(type);
  }

  // The type with this key, made by `create` if there is none yet. Keys begin with the type's kind.
  template <class T, class Create>
  const T* intern(Create create) {
    const Type*& entry = table()[std::move(bytes_)];
    if (!entry) entry = create();
    return entry->as<T>();
  }

 private:
  static std::unordered_map<std::string, const Type*>& table() {
    static auto* types = new std::unordered_map<std::string, const Type*>;
    return *types;
  }

  std::string bytes_;
};

// The one Named with this origin and these very pointers as arguments.
const Named* instanceOf(const Named* origin, const TypeList& typeArguments, const TypeList& outerArguments);

// What stands for the enclosing function's type parameters: in the declared type, they themselves do.
TypeList outerArgumentsOf(const Named* type);

}  // namespace gomap::types
