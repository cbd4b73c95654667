// Sending and receiving.
#pragma once

#include "check/operand.h"

namespace gomap::check {

Operand checkReceive(Context& context, const Operand& channel);
void checkSend(Context& context, ast::Send& send);

}  // namespace gomap::check
