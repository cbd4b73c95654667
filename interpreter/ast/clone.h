// Deep copies, for syntax that is checked more than once, such as the repeated expression of a constant group.
#pragma once

#include "ast/ast.h"
#include "source/arena.h"

namespace gomap::ast {

Node* cloneNode(const Node* root, source::Arena& arena);

// A copy without the checker's annotations. A copy of null is null.
template <class T>
T* clone(const T* root, source::Arena& arena) {
  return static_cast<T*>(cloneNode(root, arena));
}

template <class T>
List<T> clone(List<T> roots, source::Arena& arena) {
  List<T> copies = arena.copy(roots);
  for (T*& copy : copies) copy = clone(copy, arena);
  return copies;
}

}  // namespace gomap::ast
