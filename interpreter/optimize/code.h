// What the passes share: names for the bytecode's types, and ways to edit a function without breaking its jumps.
#pragma once

#include <vector>

#include "bytecode/accesses.h"

namespace gomap::optimize {

using bytecode::Access;
using bytecode::Accesses;
using bytecode::Function;
using bytecode::Instruction;
using bytecode::kSlotSize;
using bytecode::Op;
using bytecode::Slots;

// Gives an instruction another meaning, at the same place in the source.
inline void become(Instruction& instruction, Op op, int32_t a = 0, int32_t b = 0, int32_t c = 0, int32_t d = 0,
                   int64_t k = 0) {
  instruction = {op, instruction.site, a, b, c, d, k};
}

inline void erase(Instruction& instruction) { become(instruction, Op::Nothing); }

// Makes it a copy of whole slots.
void becomeMove(Instruction& instruction, int32_t to, int32_t from, int32_t bytes);
// Whether it is one.
bool isMove(const Instruction& instruction);

constexpr bool fitsOperand(int64_t value) { return value == static_cast<int32_t>(value); }

// Builds a function's new code from its old, in order. Jumps that are added name old instructions.
class Rewriter {
 public:
  explicit Rewriter(Function& function);

  // What is added next takes the place of the next old instruction.
  void advance() { starts_.push_back(size()); }
  void add(const Instruction& instruction);
  // The same for a jump that names a new instruction.
  void addResolved(const Instruction& instruction) { code_.push_back(instruction); }
  [[nodiscard]] int32_t size() const { return static_cast<int32_t>(code_.size()); }
  void finish();

 private:
  Function& function_;
  std::vector<Instruction> code_;
  std::vector<int32_t> starts_;  // in the new code, by old instruction
  std::vector<int32_t> unresolved_;
};

// Closes the gaps that erase has left.
void compact(Function& function);

bool loops(const Function& function);
// For each instruction, the last jump that leads back to it, or -1.
std::vector<int32_t> loopEnds(const Function& function);

}  // namespace gomap::optimize
