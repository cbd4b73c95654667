#include "bytecode/liveness.h"

namespace gomap::bytecode {
namespace {

constexpr int32_t kNoBlock = -1;
constexpr size_t kMostWordsOfSets = size_t{1} << 20;
// Structured code settles in a pass or two more than its loops are deep.
constexpr int kMostPasses = 40;

}  // namespace

SlotSet pinnedSlots(const Function& function) {
  SlotSet pinned(function);
  for (const Instruction& instruction : function.code) {
    if (signatureOf(instruction.op).operands[1] == Role::Pinned) pinned.add(Slots::at(instruction.b, instruction.d));
  }
  if (!function.defers) return pinned;
  pinned.add(Slots::at(function.defers->list));
  for (size_t index = function.defers->recovery; index < function.code.size(); ++index) {
    for (const Access& access : Accesses(function, function.code[index])) {
      if (access.reads()) pinned.add(access.slots);
    }
    if (endsFlow(function.code[index].op)) break;
  }
  return pinned;
}

std::optional<Liveness> Liveness::of(const Function& function) {
  Liveness liveness(function);
  liveness.findBlocks();
  return liveness.solve() ? std::optional(std::move(liveness)) : std::nullopt;
}

void Liveness::findBlocks() {
  const std::vector<Instruction>& code = function_->code;
  const auto count = static_cast<int32_t>(code.size());
  std::vector<bool> starts(count + 1);
  starts[0] = true;
  if (function_->defers) starts[function_->defers->recovery] = true;
  for (int32_t index = 0; index < count; ++index) {
    if (jumps(code[index].op)) starts[code[index].d] = true;
    if (jumps(code[index].op) || endsFlow(code[index].op)) starts[index + 1] = true;
  }

  blockOf_.assign(count + 1, kNoBlock);
  for (int32_t index = 0; index < count; ++index) {
    if (starts[index]) blocks_.push_back({index, index});
    ++blocks_.back().end;
    blockOf_[index] = static_cast<int32_t>(blocks_.size() - 1);
  }
  followers_.reserve(blocks_.size());
  for (const Block& block : blocks_) {
    const Instruction& last = code[block.end - 1];
    followers_.push_back(
        {endsFlow(last.op) ? kNoBlock : blockOf_[block.end], jumps(last.op) ? blockOf_[last.d] : kNoBlock});
  }
}

bool Liveness::solve() {
  SlotSet live(*function_);
  const size_t width = live.bits().size();
  if (blocks_.size() * width > kMostWordsOfSets) return false;

  // What a block reads before writing it is live at its start, and so is what is live after it and it does not write.
  liveIn_.resize(blocks_.size() * width);
  std::vector<uint64_t> written(liveIn_.size());
  SlotSet writes(*function_);
  bool loops = false;
  for (size_t block = 0; block < blocks_.size(); ++block) {
    std::ranges::fill(live.bits(), 0);
    std::ranges::fill(writes.bits(), 0);
    for (int32_t index = blocks_[block].end - 1; index >= blocks_[block].begin; --index) {
      const Accesses accesses(*function_, function_->code[index]);
      stepBack(live, accesses);
      for (const Access& access : accesses) {
        if (access.writes()) writes.add(access.slots);
      }
    }
    std::ranges::copy(live.bits(), &liveIn_[block * width]);
    std::ranges::copy(writes.bits(), &written[block * width]);
    loops |= static_cast<size_t>(followers_[block][1]) <= block;
  }

  for (int pass = 0; pass < kMostPasses; ++pass) {
    uint64_t grown = 0;
    for (size_t block = blocks_.size(); block-- > 0;) {
      liveAfter(block, live);
      for (size_t word = 0; word < width; ++word) {
        const uint64_t passing = live.bits()[word] & ~written[block * width + word];
        grown |= passing & ~liveIn_[block * width + word];
        liveIn_[block * width + word] |= passing;
      }
    }
    if (!loops || grown == 0) return true;
  }
  return false;
}

void Liveness::liveAfter(size_t block, SlotSet& live) const {
  const std::span<uint64_t> bits = live.bits();
  std::ranges::fill(bits, 0);
  for (const int32_t follower : followers_[block]) {
    if (follower == kNoBlock) continue;
    for (size_t word = 0; word < bits.size(); ++word) bits[word] |= liveIn_[follower * bits.size() + word];
  }
}

SlotSet Liveness::liveBefore(int32_t instruction) const {
  SlotSet live(*function_);
  const int32_t block = blockOf_[instruction];
  liveAfter(block, live);
  for (int32_t index = blocks_[block].end - 1; index >= instruction; --index) {
    stepBack(live, Accesses(*function_, function_->code[index]));
  }
  return live;
}

void Liveness::stepBack(SlotSet& live, const Accesses& accesses) {
  for (const Access& access : accesses) {
    if (access.mode == Access::Mode::Write) live.remove(access.slots);
  }
  for (const Access& access : accesses) {
    if (access.reads()) live.add(access.slots);
  }
}

}  // namespace gomap::bytecode
