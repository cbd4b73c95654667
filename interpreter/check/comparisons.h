// Comparison operators, and the comparison of a switch's tag with its cases.
#pragma once

#include "check/operand.h"

namespace gomap::check {

// The operands have been through matchTypes. In a switch, `left` is the case and `right` the tag.
Operand checkComparison(Context& context, const Operand& left, Op op, const Operand& right, bool inSwitch);

}  // namespace gomap::check
