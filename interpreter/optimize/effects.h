// What kinds of instruction can and cannot do. The ranges follow the order of bytecode/instructions.h.
#pragma once

#include "optimize/code.h"

namespace gomap::optimize {

constexpr bool between(Op op, Op first, Op last) { return first <= op && op <= last; }

// Whether it works out a number from others, and cannot panic.
constexpr bool calculates(Op op) {
  return between(op, Op::ExtendS8, Op::ExtendU32) || between(op, Op::Add, Op::Mul) || between(op, Op::And, Op::Xor) ||
         between(op, Op::Not, Op::FloatToUint) || between(op, Op::AddImm, Op::MulSubFloat);
}

// Whether it can neither panic nor change anything but its operand a.
constexpr bool onlyComputes(Op op) {
  switch (op) {
    case Op::New:
    case Op::NewCopy:
    case Op::Box:
    case Op::MakeClosure:
    case Op::Implements: return true;
    case Op::SliceString: return false;
    default:
      return calculates(op) || between(op, Op::Const, Op::FrameAddress) || between(op, Op::Concat, Op::StringToRunes) ||
             between(op, Op::LoadGlobal, Op::LoadGlobal3);
  }
}

constexpr bool pushesFrame(Op op) { return signatureOf(op).operands[0] == bytecode::Role::Frame; }

}  // namespace gomap::optimize
