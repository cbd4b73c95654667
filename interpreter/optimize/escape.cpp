#include "optimize/escape.h"

#include <algorithm>
#include <utility>

#include "bytecode/liveness.h"
#include "optimize/effects.h"
#include "runtime/type.h"

namespace gomap::optimize {
namespace {

// The analysis gives up after carrying this many pointers past an instruction, so that no function takes long.
constexpr size_t kMostWorkFollowing = size_t{1} << 20;
constexpr int32_t kWidestFollowed = 32;  // in slots, of a value that is loaded or returned

bool isAmong(Op op, std::initializer_list<Op> ops) { return std::ranges::count(ops, op) > 0; }

// Whether it keeps no pointer that it reads, and its result, if it has one, cannot lead back to them.
bool onlyLooks(Op op) {
  return isAmong(op, {Op::Eq,
                      Op::Ne,
                      Op::Lt,
                      Op::Le,
                      Op::LtU,
                      Op::LeU,
                      Op::EqValue,
                      Op::Implements,
                      Op::Assert,
                      Op::CheckNil,
                      Op::CheckLength,
                      Op::ZeroMemory,
                      Op::ClearSlice,
                      Op::EqString,
                      Op::LtString,
                      Op::LeString,
                      Op::DecodeRune,
                      Op::BytesToString,
                      Op::RunesToString,
                      Op::StringToBytes,
                      Op::StringToRunes}) ||
         (jumps(op) && signatureOf(op).operands[0] == bytecode::Role::_);
}

bool loadsNoPointer(Op op) {
  return isAmong(op, {Op::LoadS8, Op::LoadU8, Op::LoadS16, Op::LoadU16, Op::LoadS32, Op::LoadU32, Op::LoadElementU8,
                      Op::LoadElementS32, Op::LoadElementU32});
}

// Whether its result begins with a pointer into what b points to.
bool pointsWithin(Op op) {
  return isAmong(op, {Op::FieldAddress, Op::ElementAddress, Op::ArrayAddress, Op::Slice, Op::SliceFull, Op::SliceString,
                      Op::UnsafeSlice, Op::UnsafeString});
}

}  // namespace

Escape::Escape(const Function& function, std::span<const int32_t> origins, std::optional<Input> input)
    : function_(function),
      origins_(origins),
      input_(input),
      inLoop_(loopedOver(function)),
      objectAt_(function.code.size(), -1),
      pinned_(bytecode::pinnedSlots(function)) {
  for (size_t object = 0; object < origins.size(); ++object) {
    objectAt_[origins[object]] = static_cast<int8_t>(object);
    if (function.code[origins[object]].op == Op::MakeClosure) closures_ |= only(object);
    if (function.code[origins[object]].op == Op::MakeMap) maps_ |= only(object);
  }
  if (input && input->mayBeMap) maps_ |= kInput;
  footprints_.reserve(function.code.size());
  for (const Instruction& i : function.code) {
    Footprint& footprint = footprints_.emplace_back();
    for (const Access& access : Accesses(function, i)) {
      footprint |= footprintOf(access.slots);
      if (access.mode == Access::Mode::Pin) addressed_.add(access.slots);
    }
  }
}

void Escape::solve() {
  do {
    again_ = false;
    pass(nullptr);
  } while (again_ && work_ <= kMostWorkFollowing);
  if (work_ > kMostWorkFollowing) escaped_ = ~kElsewhere;
  settle();
}

void Escape::consult(const FateSource& fates, Objects wanted) {
  fates_ = &fates;
  wanted_ = wanted;
  if ((wanted & ~escaped_) != 0) solve();
}

void Escape::pass(const Visit* visit) {
  Pointers pointers;
  if (input_ && !input_->captured) write({input_->offset / kSlotSize, {kInput}}, pointers);
  bool reached = true;
  auto arrival = arrivals_.begin();
  const auto join = [&](const Pointers& path) {
    if (std::exchange(reached, true)) {
      pointers.join(path);
    } else {
      pointers = path;
    }
  };
  for (int32_t index = 0; index < std::ssize(function_.code); ++index) {
    if (function_.defers && index == function_.defers->recovery) join(atRecovery_);
    if (arrival != arrivals_.end() && arrival->first == index) join(arrival++->second);
    if (!reached) continue;
    if (visit) (*visit)(index, pointers);
    step(index, pointers);
    const Instruction& instruction = function_.code[index];
    if (jumps(instruction.op)) {
      reach(instruction.d, index, pointers);
      arrival = arrivals_.upper_bound(index);
    }
    reached = !endsFlow(instruction.op);
    if (!visit && (work_ += pointers.entries().size()) > kMostWorkFollowing) return;
  }
}

void Escape::reach(int32_t target, int32_t from, const Pointers& pointers) {
  const auto [known, isNew] = arrivals_.try_emplace(target, pointers);
  const bool grown = isNew || known->second.join(pointers);
  again_ |= grown && target <= from;
}

void Escape::step(int32_t index, Pointers& pointers) {
  const Instruction& instruction = function_.code[index];
  given_.clear();
  const bool mayReadClosure = (footprints_[index] & footprintOf(Slots::at(bytecode::kClosureSlot))) != 0;
  if (input_ && input_->captured && mayReadClosure) receiveCapture(instruction);
  if (objectAt_[index] >= 0) {
    create(objectAt_[index], instruction, pointers);
  } else if ((footprints_[index] & pointers.footprint()) == 0 && given_.empty()) {
    return;
  } else if (readBy(instruction, pointers) != 0) {
    use(index, pointers);
  }
  for (const Access& access : Accesses(function_, instruction)) {
    if (access.writes()) pointers.forget(access.slots);
  }
  for (const Pointers::Entry& entry : given_) write(entry, pointers);
}

void Escape::create(size_t object, const Instruction& i, const Pointers& pointers) {
  if (i.op == Op::FrameAddress) return give(i.a, {only(object), i.b & (kSlotSize - 1)});
  if (i.op == Op::MakeMap) return give(i.a, {only(object)});
  store(readBy(i, pointers), only(object));
  if (i.op == Op::MakeSlice) return give(i.a, {only(object)});
  give(i.op == Op::Box ? i.a + kSlotSize : i.a, {only(object), 0});
  if (i.op != Op::MakeClosure) return;
  std::erase_if(captures_, [&](const Capture& capture) { return capture.closure == object; });
  for (const auto& [slot, pointer] : pointers.within(Slots::at(i.b, i.d))) {
    captures_.push_back({object, slot * kSlotSize - i.b + int32_t{sizeof(bytecode::Closure)}, pointer.targets});
  }
}

// An instruction that is not named here lets all that it reads escape.
void Escape::use(int32_t index, const Pointers& pointers) {
  const Instruction& i = function_.code[index];
  if (onlyLooks(i.op) || useMemory(i, pointers) || useMap(i, pointers)) return;
  if (isMove(i)) {
    for (const auto& [slot, pointer] : pointers.within(Accesses(function_, i).begin()[1].slots)) {
      give(slot * kSlotSize - i.b + i.a, pointer);
    }
  } else if (pointsWithin(i.op)) {
    const Pointer whole = pointers.at(i.b);
    const bool exact = i.op == Op::FieldAddress && whole.isExact() && fitsOperand(int64_t{whole.offset} + i.c);
    give(i.a, {whole.targets, exact ? whole.offset + i.c : Pointer::kAnywhere});
  } else if (pushesFrame(i.op)) {
    call(i, pointers);
  } else if (i.op == Op::Return) {
    leave(pointers);
  } else if (i.op == Op::Defer && function_.defers && !inLoop_[index]) {
    lent_ |= pointers.at(i.b).targets;
    held_ |= pointers.at(i.b).targets;
  } else if (calculates(i.op) || i.op == Op::Concat || i.op == Op::ConcatMany) {
    // The sum of a string and an empty one may be that string.
    giveAll(Slots::at(i.a), readBy(i, pointers));
  } else {
    escaped_ |= readBy(i, pointers);
  }
}

// False if the instruction is no load, store, copy or append.
bool Escape::useMemory(const Instruction& i, const Pointers& pointers) {
  const Accesses accesses(function_, i);
  const Objects base = pointers.at(i.b).targets;
  switch (i.op) {
    case Op::CopyMemory:
      escaped_ |= base & maps_;
      store(contentsOf(base), pointers.at(i.a).targets);
      return true;
    case Op::CopySlice: lent_ |= pointers.at(i.c).targets; return true;
    case Op::AppendTo:
      lent_ |= contentsOf(base);
      escaped_ |= readBy(i, pointers, &Instruction::b);
      return true;
    case Op::Append:
    case Op::AppendMany:
    case Op::AppendSlice:
      // The elements may move to the heap.
      lent_ |= base;
      (i.op == Op::AppendSlice ? lent_ : escaped_) |= readBy(i, pointers, &Instruction::b);
      give(i.a, {base | kElsewhere});
      return true;
    default: break;
  }
  if ((!goesThroughPointer(i.op) && !findsElement(i.op)) || pointsWithin(i.op)) return false;
  // A program that reads a map's header through package unsafe finds the map on the heap, and may keep what it reads.
  escaped_ |= base & maps_;
  if (effectsOf(i.op).writes) {
    store(readBy(i, pointers, &Instruction::b), base);
  } else if (!loadsNoPointer(i.op) && accesses.begin()->writes()) {
    giveAll(accesses.begin()->slots, contentsOf(base));
  }
  return true;
}

// False if the instruction is none of a map's. What is put in a map escapes, and so does any key but a string, since a
// pointer is hashed by a number that only heap objects have.
bool Escape::useMap(const Instruction& i, const Pointers& pointers) {
  switch (i.op) {
    case Op::MapLength:
    case Op::MapClear: return true;
    case Op::MapRange: give(i.a, pointers.at(i.b)); return true;
    case Op::MapNext: give(i.a, pointers.at(i.a)); return true;
    case Op::MapGet:
    case Op::MapGetOk:
    case Op::MapDelete:
      if (i.pointer<rt::Type>()->key->kind == rt::Kind::String) return true;
      [[fallthrough]];
    case Op::MapSet:
    case Op::MapSlot: escaped_ |= readBy(i, pointers, &Instruction::b); return true;
    default: return false;
  }
}

// A closure that is called is only lent, since a function does nothing with its own closure but load and store.
void Escape::call(const Instruction& i, const Pointers& pointers) {
  if (i.op == Op::CallClosure) lent_ |= pointers.at(i.d).targets;
  Function* callee = i.op == Op::CallMethod ? nullptr : i.pointer<Function>();
  std::array<Objects, kWidestFollowed> results{};
  for (const auto& [slot, pointer] : pointers.within(Slots::at(i.a, i.b))) {
    const Fate fate = callee ? fateOf(*callee, {false, slot * kSlotSize - i.a}, pointer.targets) : Fate{};
    (fate.escapes ? escaped_ : lent_) |= pointer.targets;
    forEachOf(fate.results, [&, passed = pointer.targets](size_t result) { results[result] |= passed; });
  }
  for (int32_t result = 0; result < kWidestFollowed; ++result) {
    give(i.a - bytecode::kHeaderSize - i.c + result * kSlotSize, {results[result] | kElsewhere});
  }
}

void Escape::leave(const Pointers& pointers) {
  const Slots results = bytecode::resultsOf(function_);
  for (const auto& [slot, pointer] : pointers.within(results)) {
    const bool followed = slot - results.begin < kWidestFollowed;
    if (followed && (pointer.targets & kInput) != 0) returned_ |= 1U << (slot - results.begin);
    escaped_ |= followed ? pointer.targets & ~kInput : pointer.targets;
  }
}

// For an input that lies in the closure. It arrives with the load that covers it, and escapes if the closure is used
// for anything but a load or a store.
void Escape::receiveCapture(const Instruction& i) {
  const Accesses accesses(function_, i);
  for (const Access& access : accesses) {
    if (!access.reads() || !access.slots.contains(bytecode::kClosureSlot / kSlotSize)) continue;
    if (!goesThroughPointer(i.op) || i.op == Op::FieldAddress || access.operand != &Instruction::b) {
      escaped_ |= kInput;
    } else if (input_ && accesses.begin()->writes()) {
      const int32_t offset = input_->offset - i.c;
      if (offset >= 0 && offset < accesses.begin()->slots.size() * kSlotSize) give(i.a + offset, {kInput});
    }
  }
}

// A pointer escapes if it is written to a slot whose address is taken, since anyone may read that. A panic can be
// recovered from at any instruction, so the code that runs afterwards may find any value that a slot has ever had.
void Escape::write(const Pointers::Entry& entry, Pointers& pointers) {
  if (addressed_.has(entry.slot)) {
    escaped_ |= entry.pointer.targets;
    return;
  }
  pointers.add(entry);
  if (!pinned_.has(entry.slot)) return;
  held_ |= entry.pointer.targets;
  Pointers alone;
  alone.add(entry);
  again_ |= atRecovery_.join(alone);
}

// What an escaped object holds escapes, and so does what a lent one holds. A lent closure is the exception: its
// function is asked what it does with each capture.
void Escape::settle() {
  for (Objects escaped = 0, lent = 0; escaped != escaped_ || lent != lent_;) {
    escaped = escaped_;
    lent = lent_;
    escaped_ = reachableFrom(escaped_ | contentsOf(lent_ & ~closures_));
    for (const Capture& capture : captures_) {
      if ((lent_ & ~escaped_ & only(capture.closure)) == 0) continue;
      Function& code = *function_.code[origins_[capture.closure]].pointer<Function>();
      const Fate fate = fateOf(code, {true, capture.offset}, capture.targets);
      (fate.escapes || fate.results != 0 ? escaped_ : lent_) |= capture.targets;
    }
  }
}

void Escape::give(int32_t offset, Pointer pointer) {
  if (pointer.targets != kElsewhere) given_.push_back({offset >> 3, pointer});
}

void Escape::giveAll(Slots slots, Objects targets) {
  if (slots.size() > kWidestFollowed) {
    escaped_ |= targets;
    return;
  }
  for (int32_t slot = slots.begin; slot < slots.end; ++slot) give(slot * kSlotSize, {targets | kElsewhere});
}

// A value escapes unless it is stored in an object that this function has allocated, since others may see the rest.
void Escape::store(Objects values, Objects holders) {
  if (values == 0) return;
  if ((holders & (kElsewhere | kInput)) != 0) escaped_ |= values;
  forEachOf(holders & ~kInput, [&](size_t holder) {
    if (function_.code[origins_[holder]].op == Op::FrameAddress) escaped_ |= values;
    again_ |= (values & ~contents_[holder]) != 0;
    contents_[holder] |= values;
  });
}

// To ask may be to compile the callee, so nothing is asked unless the answer could save an object that is wanted.
Fate Escape::fateOf(Function& callee, Input input, Objects objects) {
  if (!fates_) return {.escapes = false};
  input.mayBeMap = (objects & maps_) != 0;
  return (reachableFrom(objects) & wanted_ & ~escaped_) != 0 ? (*fates_)(callee, input) : Fate{};
}

Objects Escape::contentsOf(Objects objects) const {
  Objects contents = 0;
  forEachOf(objects, [&](size_t object) { contents |= contents_[object]; });
  return contents;
}

Objects Escape::reachableFrom(Objects objects) const {
  for (Objects added = objects; added != 0; objects |= added) added = contentsOf(added) & ~objects;
  return objects;
}

Objects Escape::readBy(const Instruction& i, const Pointers& pointers, int32_t Instruction::*besides) const {
  Objects objects = 0;
  for (const Access& access : Accesses(function_, i)) {
    if (access.reads() && (!besides || access.operand != besides)) objects |= pointers.targetsOf(access.slots);
  }
  return objects;
}

std::optional<std::vector<Escape::Live>> Escape::liveObjects(const std::function<bool(int32_t)>& chosen) {
  const std::optional<bytecode::Liveness> liveness = bytecode::Liveness::of(function_);
  if (!liveness) return std::nullopt;
  std::map<int32_t, Pointers> before;
  walk([&](int32_t index, const Pointers& pointers) {
    if (chosen(index)) before.emplace_hint(before.end(), index, pointers);
  });

  std::vector<Live> objects(function_.code.size());
  bytecode::SlotSet live;
  for (size_t block = 0; block < liveness->blocks().size(); ++block) {
    const auto [begin, end] = liveness->blocks()[block];
    const auto first = before.lower_bound(begin);
    if (first == before.end() || first->first >= end) continue;
    liveness->liveAfter(block, live);
    for (int32_t index = end - 1; index >= first->first; --index) {
      bytecode::Liveness::stepBack(live, Accesses(function_, function_.code[index]));
      const auto known = before.find(index);
      if (known == before.end()) continue;
      Objects certain = held_ | readBy(function_.code[index], known->second), possible = 0;
      for (const auto& [slot, pointer] : known->second.entries()) {
        if (live.has(slot)) (std::has_single_bit(pointer.targets) ? certain : possible) |= pointer.targets;
      }
      const Objects all = reachableFrom(certain | possible);
      objects[index] = {all, possible & ~certain & ~contentsOf(all)};
    }
  }
  return objects;
}

}  // namespace gomap::optimize
