// An object that does not escape gets a block of slots in the frame. It is *dissolved* if every use can name those
// slots directly, and otherwise *pinned*: its address is then that of the block.
//
// An allocation in a loop has one block for all its rounds, so it gets one only if the previous round's object is dead
// whenever it runs again.
#include <algorithm>
#include <utility>

#include "optimize/direct_access.h"
#include "optimize/effects.h"
#include "optimize/escape.h"
#include "optimize/passes.h"
#include "runtime/map.h"

namespace gomap::optimize {
namespace {

// In bytes.
constexpr int32_t kLargestPlaced = 1024;
constexpr int32_t kRoomForObjects = 1536;
constexpr int32_t kRoomInRecursion = 256;
constexpr int32_t kRoomForUnknownCapacity = 64;
// In instructions.
constexpr int32_t kFurthestLookedAt = 12;

// An object that might be placed. A variable whose address is taken counts as one that has its block already.
struct Candidate {
  int32_t origin;
  int32_t size;
  std::optional<int64_t> length, capacity;  // of a slice
  int32_t block = 0;
};

class Candidates {
 public:
  explicit Candidates(const Function& function) : function_(function) {}

  [[nodiscard]] std::optional<Candidate> at(int32_t index) {
    const Instruction& i = function_.code[index];
    if (i.op == Op::FrameAddress) {
      if (function_.defers && i.b == function_.defers->list) return std::nullopt;
      const Slots slots = Slots::at(i.b, i.d);
      return Candidate{.origin = index, .size = slots.size() * kSlotSize, .block = slots.offset()};
    }
    const std::optional<Candidate> made = allocationAt(index);
    return made && made->size > 0 && made->size <= kLargestPlaced && !leadsToPanic(index) ? made : std::nullopt;
  }

 private:
  std::optional<Candidate> allocationAt(int32_t index) {
    const Instruction& i = function_.code[index];
    if (i.op == Op::MakeClosure) return Candidate{index, int32_t{sizeof(bytecode::Closure)} + i.d};
    if (i.op == Op::MakeMap) return mapAt(index);
    if (i.op != Op::New && i.op != Op::NewCopy && i.op != Op::Box && i.op != Op::MakeSlice) return std::nullopt;
    const rt::Type& type = *i.pointer<rt::Type>();
    if (type.size == 0 || type.size > kLargestPlaced) return std::nullopt;
    const auto size = static_cast<int32_t>(type.size);
    if (i.op != Op::MakeSlice) return Candidate{index, size};

    // A slice that may fail to be made is left to panic.
    const std::optional<int64_t> length = constantBefore(index, i.b), capacity = constantBefore(index, i.c);
    if (!capacity) {
      if (i.b != i.c && length != 0) return std::nullopt;
      return Candidate{index, kRoomForUnknownCapacity / size * size, length};
    }
    if (!length || *length < 0 || *length > *capacity || *capacity > kLargestPlaced) return std::nullopt;
    return Candidate{index, size * static_cast<int32_t>(*capacity), length, capacity};
  }

  std::optional<Candidate> mapAt(int32_t index) {
    const Instruction& i = function_.code[index];
    const rt::MapType& type = *i.pointer<rt::Type>()->map;
    if (!rt::startsInItsRoom(type, constantBefore(index, i.b).value_or(0))) return std::nullopt;
    return Candidate{index, static_cast<int32_t>(rt::roomForMap(type))};
  }

  std::optional<int64_t> constantBefore(int32_t index, int32_t offset) {
    if (targets_.empty()) targets_ = jumpTargets(function_);
    for (int32_t earlier = index - 1; earlier >= std::max(0, index - kFurthestLookedAt); --earlier) {
      const Instruction& i = function_.code[earlier];
      if (targets_[earlier + 1] || effectsOf(i.op).writes) break;
      if (i.op == Op::Const && i.a == offset) return i.k;
      const auto sets = [&](const Access& access) {
        return access.writes() && access.slots.overlaps(Slots::at(offset));
      };
      if (std::ranges::any_of(Accesses(function_, i), sets)) break;
    }
    return std::nullopt;
  }

  // What is made for the message of a panic is not worth room in every frame.
  bool leadsToPanic(int32_t index) {
    if (doomed_.empty()) doomed_ = doomed(function_);
    return doomed_[index];
  }

  const Function& function_;
  std::vector<bool> targets_, doomed_;
};

// Those in loops come first, as they gain most and there may not be room for all.
std::vector<Candidate> findCandidates(const Function& function) {
  std::vector<Candidate> found;
  Candidates candidates(function);
  for (int32_t index = 0; index < std::ssize(function.code); ++index) {
    if (const std::optional<Candidate> candidate = candidates.at(index)) found.push_back(*candidate);
  }
  if (found.size() > 1) {
    const std::vector<bool> inLoop = loopedOver(function);
    std::stable_partition(found.begin(), found.end(),
                          [&](const Candidate& candidate) { return inLoop[candidate.origin]; });
  }
  found.resize(std::min(found.size(), Escape::kMostOrigins));
  return found;
}

std::vector<int32_t> originsOf(std::span<const Candidate> candidates) {
  std::vector<int32_t> origins;
  origins.reserve(candidates.size());
  for (const Candidate& candidate : candidates) origins.push_back(candidate.origin);
  return origins;
}

// Whether the goroutine may be inside runtime.GC here, or wait while another is.
bool mayMeetCollector(Op op) { return pushesFrame(op) || op == Op::Send || op == Op::Receive || op == Op::Select; }

class Placement {
 public:
  Placement(Function& function, std::vector<Candidate> candidates)
      : function_(function),
        candidates_(std::move(candidates)),
        origins_(originsOf(candidates_)),
        escape_(function, origins_),
        top_(function.frameSize) {
    for (size_t object = 0; object < candidates_.size(); ++object) {
      (function.code[origins_[object]].op == Op::FrameAddress ? variables_ : allocations_) |= only(object);
    }
    escape_.solve();
  }

  Dissolving dissolve() {
    const Objects confined = (allocations_ | variables_) & ~escape_.escaped();
    if (confined == 0) return {};
    const Objects needed = neededAsPointers();
    dissolved_ = (confined & variables_ & ~needed) | assignBlocks(confined & allocations_ & ~needed);
    if (dissolved_ != 0) rewrite(dissolved_);
    return {dissolved_ != 0, (confined & allocations_ & ~dissolved_) != 0};
  }

  bool pin(const FateSource& fates) {
    escape_.consult(fates, allocations_);
    const Objects placed = assignBlocks(allocations_ & ~escape_.escaped());
    if (placed == 0) return false;
    noteIdleBlocks(placed);
    rewrite(placed);
    return true;
  }

 private:
  // The objects that some instruction cannot reach without their addresses.
  Objects neededAsPointers() {
    Objects needed = 0;
    for (size_t object = 0; object < origins_.size(); ++object) {
      const Op op = function_.code[origins_[object]].op;
      if (op == Op::MakeSlice || op == Op::MakeMap) needed |= only(object);
    }
    escape_.walk([&](int32_t index, const Pointers& pointers) {
      const Instruction& i = function_.code[index];
      if (pointers.entries().empty() || isMove(i) || i.op == Op::JumpIf || i.op == Op::JumpIfNot) return;
      if (i.op == Op::FieldAddress && pointers.at(i.b).isExact()) return;
      for (const Access& access : Accesses(function_, i)) {
        const Objects targets = access.reads() ? pointers.targetsOf(access.slots) : 0;
        if (targets != 0 && !throughOperand(i, access.operand, pointers, targets)) needed |= targets;
      }
    });
    return needed;
  }

  // The instruction without its pointer in `operand`, if that leads to a known place in one of these objects. The
  // bounds are checked because code behind a type test that always fails may reach outside the object.
  std::optional<DirectAccess> throughOperand(const Instruction& i, int32_t Instruction::*operand,
                                             const Pointers& pointers, Objects objects) const {
    if (!operand) return std::nullopt;
    const Pointer pointer = pointers.at(i.*operand);
    if (!pointer.isExact() || (pointer.targets & objects) == 0) return std::nullopt;
    const Candidate& object = candidates_[pointer.target()];
    if (pointer.offset < 0 || pointer.offset > object.size) return std::nullopt;
    const std::optional<DirectAccess> access = directAccess(i, operand, object.block + pointer.offset);
    return access && access->end <= object.block + object.size ? access : std::nullopt;
  }

  // Returns the objects that have got a block.
  Objects assignBlocks(Objects objects) {
    objects &= ~outlivingTheirRound(objects);
    const auto recurses = [&](const Instruction& i) { return i.op == Op::Call && i.pointer<Function>() == &function_; };
    const int32_t limit = top_ + (std::ranges::any_of(function_.code, recurses) ? kRoomInRecursion : kRoomForObjects);
    forEachOf(objects, [&](size_t object) {
      const auto size = static_cast<int32_t>(bytecode::wholeSlots(candidates_[object].size));
      if (top_ + size > limit) {
        objects &= ~only(object);
      } else {
        candidates_[object].block = std::exchange(top_, top_ + size);
      }
    });
    return objects;
  }

  // Those that may still be in use when their allocation runs again.
  Objects outlivingTheirRound(Objects objects) {
    if (objects == 0) return 0;
    std::vector<bool> inLoop = loopedOver(function_);
    Objects repeated = 0;
    forEachOf(objects, [&](size_t object) { repeated |= inLoop[origins_[object]] ? only(object) : 0; });
    if (repeated == 0) return 0;
    const auto live = escape_.liveObjects(
        [&](int32_t index) { return inLoop[index] && effectsOf(function_.code[index].op).allocates; });
    if (!live) return repeated;
    Objects outliving = 0;
    forEachOf(repeated, [&](size_t object) { outliving |= (*live)[origins_[object]].all & only(object); });
    return outliving;
  }

  // The collector takes whatever lies in a pinned block for alive. This tells runtime.GC which blocks it may wipe.
  void noteIdleBlocks(Objects placed) {
    std::vector<Instruction>& code = function_.code;
    const auto live = escape_.liveObjects([&](int32_t index) { return mayMeetCollector(code[index].op); });
    if (!live) return;
    forEachOf(placed, [&](size_t object) {
      function_.blocks.push_back({candidates_[object].block, candidates_[object].size});
    });
    const std::vector<bool> inLoop = loopedOver(function_);
    for (int32_t index = 0; index < std::ssize(code); ++index) {
      if (!mayMeetCollector(code[index].op)) continue;
      bytecode::Site site = function_.sites[code[index].site];
      const Objects busy = (*live)[index].all & ~(*live)[index].doubtful;
      size_t block = 0;
      forEachOf(placed, [&](size_t object) {
        const bool isYetToCome = index < origins_[object] && !inLoop[index];
        if (isYetToCome || (busy & only(object)) == 0) site.idleBlocks |= only(block);
        ++block;
      });
      if (site.idleBlocks == 0) continue;
      code[index].site = function_.sites.size();
      function_.sites.push_back(site);
    }
  }

  void rewrite(Objects placed) {
    std::vector<std::array<Instruction, 2>> replacements;
    replacements.reserve(function_.code.size());
    for (const Instruction& instruction : function_.code) replacements.push_back({instruction, {Op::Nothing}});
    escape_.walk([&](int32_t index, const Pointers& pointers) {
      if (!pointers.entries().empty()) goDirectly(replacements[index], pointers, placed);
    });
    std::vector<int8_t> objectAt(function_.code.size(), -1);
    forEachOf(placed, [&](size_t object) { objectAt[origins_[object]] = static_cast<int8_t>(object); });

    Rewriter rewriter(function_);
    for (int32_t index = 0; index < std::ssize(replacements); ++index) {
      rewriter.advance();
      if (objectAt[index] >= 0) {
        addCreation(objectAt[index], rewriter);
        continue;
      }
      for (const Instruction& instruction : replacements[index]) {
        if (instruction.op != Op::Nothing) rewriter.add(instruction);
      }
    }
    rewriter.finish();
    shelterSlots(function_, top_);
  }

  void goDirectly(std::array<Instruction, 2>& replacement, const Pointers& pointers, Objects placed) const {
    Instruction& i = replacement[0];
    if (i.op == Op::FieldAddress && (pointers.at(i.b).targets & dissolved_) != 0) {
      return becomeMove(i, i.a, i.b, kSlotSize);
    }
    // A CopyMemory has two pointers. Without its source it becomes a store, which has its destination in b.
    for (const auto operand : {&Instruction::b, &Instruction::a, &Instruction::b}) {
      const bool isRead = signatureOf(i.op).operands[operand == &Instruction::b ? 1 : 0] == bytecode::Role::In;
      const std::optional<DirectAccess> access = isRead ? throughOperand(i, operand, pointers, placed) : std::nullopt;
      if (access) replacement = {access->first, access->second};
    }
  }

  static Instruction zeroing(const Candidate& object, uint32_t site) {
    return {Op::Zero, site, object.block, 0, 0, static_cast<int32_t>(bytecode::wholeSlots(object.size))};
  }

  void addCreation(size_t number, Rewriter& rewriter) const {
    const Candidate& object = candidates_[number];
    const Instruction& i = function_.code[object.origin];
    const auto size = static_cast<int32_t>(bytecode::wholeSlots(object.size));
    const auto setConstant = [&](int32_t to, int64_t value) { rewriter.add({Op::Const, i.site, to, 0, 0, 0, value}); };
    const auto move = [&](int32_t to, int32_t from, int32_t bytes) {
      Instruction copy = i;
      becomeMove(copy, to, from, bytes);
      if (copy.op != Op::Nothing) rewriter.add(copy);
    };
    // All that is still asked of a dissolved object's address is whether it is nil.
    const auto point = [&](int32_t to) {
      if ((dissolved_ & only(number)) != 0) return setConstant(to, 1);
      rewriter.add({Op::FrameAddress, i.site, to, object.block, 0, size});
    };
    switch (i.op) {
      case Op::FrameAddress: return point(i.a);
      case Op::New: rewriter.add(zeroing(object, i.site)); return point(i.a);
      case Op::NewCopy: move(object.block, i.b, size); return point(i.a);
      case Op::MakeMap: return rewriter.add({Op::MakeMapIn, i.site, i.a, object.block, i.b, size, i.k});
      case Op::Box:
        move(object.block, i.b, size);
        setConstant(i.a, i.k);
        return point(i.a + kSlotSize);
      case Op::MakeClosure:
        setConstant(object.block, i.k);
        if (i.d > 0) move(object.block + kSlotSize, i.b, i.d);
        return point(i.a);
      default: break;
    }

    const int32_t length = i.a + kSlotSize, capacity = i.a + 2 * kSlotSize;
    // A capacity that is known only at run time may be too large for the block, and the slice then goes to the heap.
    if (object.capacity) {
      setConstant(capacity, *object.capacity);
    } else {
      const int64_t most = object.size / i.pointer<rt::Type>()->size;
      rewriter.addResolved({Op::JumpIfLtUImm, i.site, 0, i.c, 0, rewriter.size() + 3, most + 1});
      rewriter.add(i);
      rewriter.add({Op::Jump, i.site, 0, 0, 0, object.origin + 1});
      move(capacity, i.c, kSlotSize);
    }
    object.length ? setConstant(length, *object.length) : move(length, capacity, kSlotSize);
    rewriter.add(zeroing(object, i.site));
    point(i.a);
  }

  Function& function_;
  std::vector<Candidate> candidates_;
  const std::vector<int32_t> origins_;
  Escape escape_;
  Objects allocations_ = 0, variables_ = 0, dissolved_ = 0;
  int32_t top_;  // of the frame with the new blocks, which are handed out above its end
};

}  // namespace

Dissolving dissolveObjects(Function& function) {
  std::vector<Candidate> candidates = findCandidates(function);
  return candidates.empty() ? Dissolving{} : Placement(function, std::move(candidates)).dissolve();
}

bool pinObjects(Function& function, const FateSource& fates) {
  return Placement(function, findCandidates(function)).pin(fates);
}

}  // namespace gomap::optimize
