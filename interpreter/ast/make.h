// Making nodes.
#pragma once

#include "ast/ast.h"
#include "source/arena.h"

namespace gomap::ast {

template <class T>
T* make(source::Arena& arena, Pos pos) {
  T* node = arena.make<T>();
  node->pos = pos;
  return node;
}

inline Ident* makeIdent(source::Arena& arena, Pos pos, Symbol name) {
  auto* ident = make<Ident>(arena, pos);
  ident->name = name;
  return ident;
}

}  // namespace gomap::ast
