// Expressions as Go's error messages spell them.
#pragma once

#include <string>

#include "ast/ast.h"

namespace gomap::ast {

// On one line, with the bodies of function and composite literals shortened to {…}.
std::string print(const Expr& expr);
// Separated by commas.
std::string print(List<Expr> exprs);

}  // namespace gomap::ast
