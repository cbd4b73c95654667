// Terminating statements, one of which must end a function that has results.
#pragma once

#include "check/branches.h"

namespace gomap::check {

// The statement has been checked, and `branches` has followed that.
bool isTerminating(const ast::Stmt& statement, const Branches& branches);

}  // namespace gomap::check
