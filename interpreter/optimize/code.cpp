#include "optimize/code.h"

#include <algorithm>

namespace gomap::optimize {

void becomeMove(Instruction& instruction, int32_t to, int32_t from, int32_t bytes) {
  if (to == from) return erase(instruction);
  switch (bytes / kSlotSize) {
    case 1: return become(instruction, Op::Move, to, from);
    case 2: return become(instruction, Op::Move2, to, from);
    case 3: return become(instruction, Op::Move3, to, from);
    default: return become(instruction, Op::MoveBlock, to, from, 0, bytes);
  }
}

bool isMove(const Instruction& instruction) {
  if (instruction.op == Op::MoveBlock) return instruction.b % kSlotSize == 0 && instruction.d % kSlotSize == 0;
  return instruction.op == Op::Move || instruction.op == Op::Move2 || instruction.op == Op::Move3;
}

Rewriter::Rewriter(Function& function) : function_(function) {
  code_.reserve(function.code.size());
  starts_.reserve(function.code.size() + 1);
}

void Rewriter::add(const Instruction& instruction) {
  if (jumps(instruction.op)) unresolved_.push_back(size());
  code_.push_back(instruction);
}

void Rewriter::finish() {
  advance();
  for (const int32_t jump : unresolved_) code_[jump].d = starts_[code_[jump].d];
  if (function_.defers) function_.defers->recovery = starts_[function_.defers->recovery];
  function_.code = std::move(code_);
}

void compact(Function& function) {
  const auto erased = [](const Instruction& instruction) { return instruction.op == Op::Nothing; };
  if (std::ranges::none_of(function.code, erased)) return;
  Rewriter rewriter(function);
  for (const Instruction& instruction : function.code) {
    rewriter.advance();
    if (!erased(instruction)) rewriter.add(instruction);
  }
  rewriter.finish();
}

bool loops(const Function& function) {
  const Instruction* first = function.code.data();
  return std::ranges::any_of(function.code, [&](const Instruction& i) { return jumps(i.op) && i.d <= &i - first; });
}

std::vector<int32_t> loopEnds(const Function& function) {
  std::vector<int32_t> ends(function.code.size(), -1);
  for (int32_t index = 0; index < std::ssize(ends); ++index) {
    const Instruction& instruction = function.code[index];
    if (jumps(instruction.op) && instruction.d <= index) ends[instruction.d] = index;
  }
  return ends;
}

}  // namespace gomap::optimize
