// Which instructions of a loop give the same result on every round.
#pragma once

#include <span>

#include "bytecode/slot_set.h"
#include "optimize/code.h"

namespace gomap::optimize {

class Invariants {
 public:
  // The loop must make no call. Slots above the frame count as unchanging.
  Invariants(const Function& function, std::span<const Instruction> loop, const bytecode::SlotSet& pinned);

  // Goes by what the instruction at this place in the loop is now, so its operands may have been changed.
  [[nodiscard]] bool include(size_t index) const;

 private:
  const Function& function_;
  std::span<const Instruction> loop_;
  bytecode::SlotSet changing_;
  bool keepsSliceHeaders_ = true;
};

// For an invariant instruction: branches, without a target yet, of which one is taken if it would panic.
std::vector<Instruction> guardsOf(const Instruction& instruction);

}  // namespace gomap::optimize
