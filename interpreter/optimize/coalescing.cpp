// For `move x, t` where t is not read again, renames t to x in the instructions that compute t.
#include <algorithm>

#include "optimize/window.h"

namespace gomap::optimize {
namespace {

constexpr int kFurthestBack = 24;
constexpr int32_t kWidestCoalesced = 16;  // in slots

// A bit for each slot of `whole` that is in `part`.
uint32_t maskOf(Slots part, Slots whole) {
  const int32_t begin = std::max(part.begin, whole.begin);
  const int32_t end = std::min(part.end, whole.end);
  return begin < end ? ((1U << (end - begin)) - 1) << (begin - whole.begin) : 0;
}

// The earliest instruction that takes part in computing `from`, if everything since could as well use `to`.
Instruction* startOfComputation(const Window& window, Slots to, Slots from) {
  uint32_t unexplained = maskOf(from, from);
  uint32_t stillRead = 0;  // the parts of `to` whose old values are read by the instructions passed so far
  Instruction* instruction = &window.last;
  for (int step = 0; step < kFurthestBack && (instruction = window.previous(*instruction)); ++step) {
    const Accesses accesses(window.function, *instruction);
    for (const Access& access : accesses) {
      if (access.writes() && access.slots.overlaps(to)) return nullptr;
      if (!access.slots.overlaps(from)) continue;
      if (!access.operand || !from.contains(access.slots)) return nullptr;
      if (access.writes() && (maskOf(access.slots, from) & stillRead) != 0) return nullptr;
      if (access.mode == Access::Mode::Write) unexplained &= ~maskOf(access.slots, from);
    }
    for (const Access& access : accesses) {
      if (!access.reads()) continue;
      unexplained |= maskOf(access.slots, from);
      stillRead |= maskOf(access.slots, to);
    }
    if (unexplained == 0) return instruction;
  }
  return nullptr;
}

}  // namespace

bool coalesce(const Window& window) {
  Instruction& move = window.last;
  if (!isMove(move)) return false;
  const Accesses ends(window.function, move);
  const Slots to = ends.begin()[0].slots;
  const Slots from = ends.begin()[1].slots;
  if (to.size() > kWidestCoalesced || to.overlaps(from) || !window.isDead(from) || window.pinned.hasAny(to)) {
    return false;
  }
  Instruction* start = startOfComputation(window, to, from);
  if (!start) return false;

  for (Instruction* instruction = start; instruction != &move; ++instruction) {
    for (const Access& access : Accesses(window.function, *instruction)) {
      if (from.contains(access.slots)) instruction->*access.operand += move.a - move.b;
    }
    if (isMove(*instruction) && instruction->a == instruction->b) erase(*instruction);
  }
  erase(move);
  return true;
}

}  // namespace gomap::optimize
