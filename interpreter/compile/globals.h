// Package-level variables. Each gets memory when first mentioned, and never moves.
#pragma once

#include <unordered_map>

#include "ast/ast.h"
#include "compile/functions.h"

namespace gomap::compile {

class Globals {
 public:
  explicit Globals(Context& context) : context_(context) {}

  struct Global {
    void* address = nullptr;
    Unit* initializer = nullptr;  // of a library's variable, which is initialised only if a running function names it
  };
  const Global& of(types::Var* variable);

 private:
  Unit* initializerOf(types::Var* variable);

  Context& context_;
  std::unordered_map<const types::Var*, Global> globals_;
  std::unordered_map<const ast::Expr*, Unit*> initializers_;
};

}  // namespace gomap::compile
