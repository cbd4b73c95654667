// Go's unary and binary operators.
#pragma once

#include <cstdint>
#include <string_view>

namespace gomap::ast {

enum class Op : uint8_t {
  None,  // a plain assignment
  LogicalOr,
  LogicalAnd,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Add,  // also unary plus
  Sub,  // also negation
  Or,   // also a union in a constraint
  Xor,  // also complement
  Mul,
  Div,
  Rem,
  And,
  AndNot,
  Shl,
  Shr,
  // Only unary.
  Not,
  Address,
  Receive,
  Tilde,
};

constexpr std::string_view spelling(Op op) {
  constexpr const char* kSpellings[] = {"",  "||", "&&", "==", "!=", "<",  "<=", ">",  ">=", "+", "-",  "|",
                                        "^", "*",  "/",  "%",  "&",  "&^", "<<", ">>", "!",  "&", "<-", "~"};
  return kSpellings[static_cast<int>(op)];
}

constexpr bool isLogical(Op op) { return op == Op::LogicalOr || op == Op::LogicalAnd; }
constexpr bool isComparison(Op op) { return op >= Op::Equal && op <= Op::GreaterEqual; }
constexpr bool isShift(Op op) { return op == Op::Shl || op == Op::Shr; }

// Of a binary operator: from 1 for || to 5 for *.
constexpr int precedence(Op op) {
  if (isLogical(op)) return op == Op::LogicalOr ? 1 : 2;
  if (isComparison(op)) return 3;
  return op <= Op::Xor ? 4 : 5;
}

}  // namespace gomap::ast
