// Constants: literals, which types can represent a value, and the limits on exact arithmetic.
#pragma once

#include <string>
#include <unordered_map>

#include "check/operand.h"

namespace gomap::check {

Operand checkBasicLiteral(Context& context, const ast::BasicLit& literal);

// The value as a constant of the type, whose underlying type is basic: rounded if need be, unknown if it does not fit.
Value represent(Value value, const Type* type);
// Why a number does not fit a numeric type: "truncated" or "overflows". Empty if either is not numeric.
std::string_view misfitReason(const Operand& constant, const Type* type);
// Reports that a constant does not fit a type, in the words used outside assignments.
void reportMisfit(Context& context, const Operand& constant, const Type* type);

// Rounds the result of a constant operation to its type, or reports at `pos` that it is out of bounds.
Operand checkConstantResult(Context& context, Operand result, Pos pos, std::string_view operation);

// Finds constants that are given twice, among the keys of a literal or the cases of a switch.
class ConstantSet {
 public:
  // The position of an equal constant of the same type that was added earlier, or kNoPos.
  Pos add(const Operand& constant);

 private:
  std::unordered_multimap<std::string, std::pair<const Type*, Pos>> seen_;
};

}  // namespace gomap::check
