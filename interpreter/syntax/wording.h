// Go's words for each place where the parser can get stuck.
#pragma once

#include "syntax/parser.h"

namespace gomap::syntax {

struct Mismatch {
  const RuleContext& rule;
  size_t expected;            // the lowest token type that would do, or 0 if the rule had a choice to make
  const TokenStream& tokens;  // at the offending token
};

void reportMismatch(const Mismatch& mismatch, Errors& errors);

}  // namespace gomap::syntax
