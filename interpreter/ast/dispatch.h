// From a node's kind to its C++ type, for code that treats all nodes alike through their `fields`.
#pragma once

#include <type_traits>

#include "ast/ast.h"

namespace gomap::ast {

// Calls action.operator()<T>() with the node type T that `kind` stands for.
template <class Action>
decltype(auto) dispatch(Kind kind, Action&& action) {
  switch (kind) {
#define GOMAP_AST_CASE(Name) \
  case Kind::Name: return action.template operator()<Name>();
    GOMAP_AST_NODES(GOMAP_AST_CASE)
#undef GOMAP_AST_CASE
  }
  __builtin_unreachable();
}

// Calls action(field) on each field of the node, in source order.
template <class Action>
void forEachField(Node& node, Action&& action) {
  dispatch(node.kind, [&]<class T>() { node.to<T>().fields([&](auto&... fields) { (action(fields), ...); }); });
}

// A field that holds no node: a position, flag, operator, name or text.
template <class T>
concept Attribute =
    std::is_integral_v<T> || std::is_enum_v<T> || std::is_same_v<T, Symbol> || std::is_same_v<T, std::string_view>;

}  // namespace gomap::ast
