#include "optimize/invariants.h"

#include <algorithm>

#include "bytecode/indivisible.h"
#include "optimize/effects.h"

namespace gomap::optimize {
namespace {

bool findsAddress(Op op) {
  return op == Op::FieldAddress || op == Op::ElementAddress || op == Op::ArrayAddress || op == Op::GlobalArrayAddress ||
         op == Op::FrameArrayAddress;
}

bool loadsTwoSlots(Op op) { return op == Op::Load2 || op == Op::LoadGlobal2 || op == Op::LoadElement2; }

bool findsElement(Op op) { return op == Op::ElementAddress || between(op, Op::LoadElementU8, Op::StoreElementImm); }

// Whether the two slots are next used as the start of a slice, or as a string.
bool areIndexed(const Function& function, Slots slots, std::span<const Instruction> later) {
  for (const Instruction& instruction : later) {
    if (findsElement(instruction.op) && instruction.b == slots.offset()) return true;
    const auto touches = [&](const Access& access) { return access.slots.overlaps(slots); };
    if (jumps(instruction.op) || std::ranges::any_of(Accesses(function, instruction), touches)) break;
  }
  return false;
}

// An element of one word cannot be part of a slice's header. What a pointer leads to can, through package unsafe.
bool leavesSliceHeaders(const Instruction& instruction, const Instruction& previous) {
  const Op op = instruction.op;
  if (between(op, Op::StoreElement8, Op::StoreElementImm)) return instruction.k <= kSlotSize;
  if (between(op, Op::AddTo, Op::MulSubFloatTo)) {
    return previous.op == Op::ElementAddress && previous.a == instruction.b && previous.k <= kSlotSize;
  }
  return onlyComputes(op) || jumps(op) || endsFlow(op) || findsAddress(op) || op == Op::StoreGlobal ||
         between(op, Op::Div, Op::ShrU) || between(op, Op::LoadS8, Op::LoadBlock) ||
         between(op, Op::LoadElementU8, Op::LoadElement3);
}

// Once inlined, an atomic load looks like any other, but after it another goroutine's writes must be seen.
bool synchronises(const Function& function) {
  return std::ranges::any_of(function.sites, [&](const bytecode::Site& site) { return isIndivisible(*site.function); });
}

}  // namespace

Invariants::Invariants(const Function& function, std::span<const Instruction> loop, const bytecode::SlotSet& pinned)
    : function_(function), loop_(loop), changing_(pinned) {
  const Instruction* previous = &loop.back();
  for (const Instruction& instruction : loop) {
    keepsSliceHeaders_ &= leavesSliceHeaders(instruction, *previous);
    for (const Access& access : Accesses(function, instruction)) {
      if (!access.writes()) continue;
      keepsSliceHeaders_ &= !pinned.hasAny(access.slots);
      changing_.add(access.slots);
    }
    previous = &instruction;
  }
  keepsSliceHeaders_ = keepsSliceHeaders_ && !synchronises(function);
}

bool Invariants::include(size_t index) const {
  const Instruction& instruction = loop_[index];
  const Op op = instruction.op;
  // Behind a test of an interface's type, its data word may be no pointer at all.
  if (op == Op::Load2 && std::ranges::any_of(loop_.first(index), bytecode::jumps, &Instruction::op)) return false;
  if (loadsTwoSlots(op)) {
    if (!keepsSliceHeaders_ ||
        !areIndexed(function_, Slots::at(instruction.a, 2 * kSlotSize), loop_.subspan(index + 1)))
      return false;
  } else if (!findsAddress(op) && !calculates(op) && op != Op::Const && op != Op::ConstString) {
    return false;
  }
  return std::ranges::none_of(Accesses(function_, instruction), [&](const Access& access) {
    return access.reads() && access.slots.offset() < function_.frameSize && changing_.hasAny(access.slots);
  });
}

std::vector<Instruction> guardsOf(const Instruction& i) {
  const Instruction isNil{Op::JumpIfNot, i.site, 0, i.b};
  const auto isBeyond = [&](int64_t length) { return Instruction{Op::JumpIfGeUImm, i.site, 0, i.c, 0, 0, length}; };
  switch (i.op) {
    case Op::FieldAddress:
    case Op::Load2: return {isNil};
    case Op::ElementAddress:
    case Op::LoadElement2: return {{Op::JumpIfLeU, i.site, 0, i.b + kSlotSize, i.c}};
    case Op::ArrayAddress: return {isNil, isBeyond(i.k)};
    case Op::FrameArrayAddress: return {isBeyond(i.k)};
    case Op::GlobalArrayAddress: return {isBeyond(i.b)};
    default: return {};
  }
}

}  // namespace gomap::optimize
