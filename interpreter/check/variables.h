// How variables are used, which tells the compiler where each may live.
#pragma once

#include "check/context.h"

namespace gomap::check {

// The value in whose own storage a checked expression lies: `a` for a.f[i] if a is a struct and a.f an array.
const Expr* outermostContainer(const Expr* expr);

void markAddressTaken(const Expr* expr);
void markReassigned(const Expr* expr);

}  // namespace gomap::check
