// Assignability: whether a value may be given to a variable, a parameter or an element of some type.
#pragma once

#include "check/operand.h"

namespace gomap::check {

bool isAssignable(const Operand& operand, const Type* target);
// What Go adds to its refusal, after a colon; often nothing.
std::string whyNotAssignable(Context& context, const Operand& operand, const Type* target);

// Where a value is going, for messages: "assignment", or "argument to" and the function called.
struct Destination {
  Destination(const char* description, const Expr* callee = nullptr) : description(description), callee(callee) {}
  Destination withNote(std::string_view advice) const {
    Destination copy = *this;
    copy.note = advice;
    return copy;
  }

  std::string_view description;
  const Expr* callee;
  std::string_view note;
};

// Makes the operand a value of the target type, converting it if it is untyped, or reports why not.
// A null target takes any value, at its default type.
bool assign(Context& context, Operand& operand, const Type* target, const Destination& destination);

}  // namespace gomap::check
