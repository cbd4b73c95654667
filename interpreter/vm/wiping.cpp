#include "vm/wiping.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "bytecode/liveness.h"
#include "runtime/map.h"
#include "runtime/type.h"
#include "vm/routines.h"

namespace gomap::vm {
namespace {

using bytecode::kHeaderSize;
using bytecode::kSlotSize;

// The slots of a frame at one place in its function, as offsets.
struct SlotFates {
  std::vector<int32_t> live, dead;
  // Their slots are listed as dead, but are spared if a live one points into the block.
  std::vector<bytecode::Slots> idleBlocks;
};

// `calling` says that the instruction at `pc` is a call whose callee is running. Otherwise it may or may not have run
// yet, so what is live before it counts too.
SlotFates findSlotFates(const LoadedFunction& loaded, const Code* pc, bool calling) {
  const bytecode::Function& function = *loaded.function;
  const std::optional<bytecode::Liveness> liveness = bytecode::Liveness::of(function);
  if (!liveness) return {};
  const bytecode::Instruction& instruction = loaded.sourceAt(pc);
  const auto index = static_cast<int32_t>(&instruction - function.code.data());

  SlotFates fates;
  bytecode::SlotSet live = bytecode::pinnedSlots(function);
  for (size_t block = 0; block < function.blocks.size(); ++block) {
    if ((function.sites[instruction.site].idleBlocks >> block & 1) == 0) continue;
    live.remove(
        fates.idleBlocks.emplace_back(bytecode::Slots::at(function.blocks[block].offset, function.blocks[block].size)));
  }
  if (!calling) live.add(liveness->liveBefore(index));
  if (!bytecode::endsFlow(instruction.op)) live.add(liveness->liveBefore(index + 1));
  live.add(bytecode::Slots::at(-kHeaderSize + kSlotSize, kHeaderSize - kSlotSize));  // the links to the caller
  if (instruction.op == bytecode::Op::RunDefers) live.add(bytecode::Slots::at(instruction.a + bytecode::kClosureSlot));

  for (int32_t slot = bytecode::resultsOf(function).begin; slot < function.frameSize / kSlotSize; ++slot) {
    (live.has(slot) ? fates.live : fates.dead).push_back(slot * kSlotSize);
  }
  return fates;
}

void wipeSlots(std::byte* fp, const SlotFates& fates, const std::byte* ceiling) {
  bytecode::SlotSet spared;
  for (const bytecode::Slots block : fates.idleBlocks) {
    const auto start = reinterpret_cast<uintptr_t>(fp + block.offset());
    const auto pointsInside = [&](int32_t offset) {
      return rt::load<uintptr_t>(fp + offset) - start < static_cast<uintptr_t>(block.size()) * kSlotSize;
    };
    if (std::ranges::any_of(fates.live, pointsInside)) spared.add(block);
  }
  for (const int32_t offset : fates.dead) {
    if (fp + offset < ceiling && !spared.has(offset / kSlotSize)) rt::store(fp + offset, int64_t{0});
  }
}

std::vector<bytecode::Instruction> instructionsOf(const bytecode::Function& function, bytecode::Op op) {
  std::vector<bytecode::Instruction> found;
  std::ranges::copy_if(function.code, std::back_inserter(found), [&](const auto& each) { return each.op == op; });
  return found;
}

class Wiper {
 public:
  explicit Wiper(const Loader& loader) : loader_(loader) {}

  void wipe(Stack& stack, Frame frame) {
    // Frames overlap, and whatever lies from here upwards belongs to a later one.
    std::byte* ceiling = frame.fp + loader_.frameSizeAround(frame.pc);
    stack.clearAbove(ceiling);
    ranged_.clear();
    for (bool calling = false; frame; frame = frame.caller()) {
      const std::optional<Routine> routine = routineAt(frame.pc);
      if (routine == Routine::Bridge) {
        ceiling = reinterpret_cast<BridgeFrame*>(frame.fp)->results;
        stack.clearAbove(ceiling);
        continue;
      }
      if (routine == Routine::Start && calling) new (frame.fp) RoutineFrame{};
      ceiling = routine ? frame.fp - kHeaderSize : wipeFunction(frame, calling, ceiling);
      calling = !routine;
    }
  }

 private:
  // For the frames of one function at one place in it.
  struct Plan {
    SlotFates slots;
    std::vector<bytecode::Instruction> mapsMade, mapsRanged;
  };

  // Returns where the frame begins.
  std::byte* wipeFunction(Frame frame, bool calling, const std::byte* ceiling) {
    const LoadedFunction& loaded = *loader_.find(frame.pc);
    const auto [known, isNew] = plans_.try_emplace({frame.pc, calling});
    Plan& plan = known->second;
    if (isNew) {
      plan = {findSlotFates(loaded, frame.pc, calling), instructionsOf(*loaded.function, bytecode::Op::MakeMapIn),
              instructionsOf(*loaded.function, bytecode::Op::MapRange)};
    }
    wipeSlots(frame.fp, plan.slots, ceiling);
    // A loop may still be walking the outgrown slots. It can only be in this frame or a later one, since the map does
    // not escape. The iterator of a loop that is over has just been wiped.
    for (const bytecode::Instruction& range : plan.mapsRanged) {
      ranged_.insert(reinterpret_cast<const rt::MapIterator*>(frame.fp + range.a)->map());
    }
    for (const bytecode::Instruction& making : plan.mapsMade) {
      std::byte* room = frame.fp + making.b;
      if (!ranged_.contains(room)) rt::wipeOutgrownSlots(room, *making.pointer<rt::Type>()->map);
    }
    return frame.fp + bytecode::resultsOf(*loaded.function).offset();
  }

  const Loader& loader_;
  std::map<std::pair<const Code*, bool>, Plan> plans_;
  std::set<const void*> ranged_;  // the maps that the frames wiped so far may be looping over
};

}  // namespace

void wipeDeadSlots(const Loader& loader, Scheduler& scheduler) {
  scheduler.dropSpares();
  Wiper wiper(loader);
  scheduler.forEach([&](Goroutine& goroutine) {
    wiper.wipe(goroutine.stack, &goroutine == scheduler.current ? scheduler.frame : goroutine.frame);
  });
}

}  // namespace gomap::vm
