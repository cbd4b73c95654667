// Index and slice expressions.
#pragma once

#include <optional>

#include "check/operand.h"

namespace gomap::check {

// x[i], which may also instantiate a generic type or function.
Operand checkIndex(Context& context, ast::Index& index);
Operand checkSlicing(Context& context, ast::Slice& slice);

constexpr int64_t kNoLimit = -1;
// Checks an index or a size, which if constant must be less than `limit`. Invalid after an error.
Operand checkIndexValue(Context& context, Expr* expr, int64_t limit = kNoLimit);
// Whether the operand is an integer, or a constant that fits an int. The role names it in messages.
bool requireInteger(Context& context, Operand& operand, std::string_view role, bool mayBeNegative = false);

}  // namespace gomap::check
