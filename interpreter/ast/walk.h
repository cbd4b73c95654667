// Visiting the nodes of a tree, whatever their kinds. Packed parts of a library tree are unpacked on the way.
#pragma once

#include <algorithm>
#include <vector>

#include "ast/ast.h"

namespace gomap::ast {

// In source order, leaving out the absent ones.
void appendChildren(const Node& node, std::vector<Node*>& children);

// Calls enter(Node&) on `root` and all below it, parents first and in source order, without recursion.
// The children of a node for which it returns false are skipped.
template <class Enter>
void walk(const Node& root, Enter&& enter) {
  std::vector<Node*> pending{const_cast<Node*>(&root)};
  while (!pending.empty()) {
    Node& node = *pending.back();
    pending.pop_back();
    if (!enter(node)) continue;
    const auto waiting = std::ssize(pending);
    appendChildren(node, pending);
    std::reverse(pending.begin() + waiting, pending.end());
  }
}

}  // namespace gomap::ast
