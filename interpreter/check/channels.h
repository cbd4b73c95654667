// Sending and receiving.
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkReceive(Context& context, const Operand& channel);
bool isReceive(Expr* expr);
void checkSend(Context& context, ast::Send& send);

}  // namespace gomap::check
