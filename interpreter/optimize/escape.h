// Escape analysis: follows the pointers to a function's objects through its code, to see which of them can be known
// outside the function or after it.
//
// An object is all that one instruction makes, or what one of the function's inputs points to. The analysis knows
// where each slot points at each instruction. Of an object it knows only which others were ever stored in it. Bytecode
// has no types, so an integer that is made from a pointer counts as one.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "bytecode/slot_set.h"
#include "optimize/optimize.h"
#include "optimize/pointers.h"

namespace gomap::optimize {

class Escape {
 public:
  static constexpr size_t kMostOrigins = 62;
  static constexpr Objects kInput = only(kMostOrigins);

  // Each origin is the index of an instruction that allocates, or of a FrameAddress. Its place among them is the
  // number of its object.
  Escape(const Function& function, std::span<const int32_t> origins, std::optional<Input> input = std::nullopt);

  // Finds what escapes, assuming for now that the callees which are known keep nothing.
  void solve();
  // Then drops that assumption, and asks what the callees do with those of the `wanted` objects that have not escaped.
  void consult(const FateSource& fates, Objects wanted);

  [[nodiscard]] Objects escaped() const { return escaped_; }
  // The slots of the results that may point where the input does.
  [[nodiscard]] uint32_t returned() const { return returned_; }

  // Calls visit(index, pointers) with what holds before each instruction that can be reached.
  using Visit = std::function<void(int32_t, const Pointers&)>;
  void walk(const Visit& visit) { pass(&visit); }
  // The objects that may still be used when an instruction begins.
  struct Live {
    Objects all = 0;
    // Those of them that are used only if some live slot turns out to point to them. After `if c { p = &x }`, x is one.
    Objects doubtful = 0;
  };
  // For each instruction that is `chosen`. Nothing if that costs too much to find.
  std::optional<std::vector<Live>> liveObjects(const std::function<bool(int32_t)>& chosen);

 private:
  struct Capture {
    size_t closure;
    int32_t offset;
    Objects targets;
  };

  void pass(const Visit* visit);
  void reach(int32_t target, int32_t from, const Pointers& pointers);
  void step(int32_t index, Pointers& pointers);
  void create(size_t object, const Instruction& i, const Pointers& pointers);
  void use(int32_t index, const Pointers& pointers);
  bool useMemory(const Instruction& i, const Pointers& pointers);
  bool useMap(const Instruction& i, const Pointers& pointers);
  void call(const Instruction& i, const Pointers& pointers);
  void leave(const Pointers& pointers);
  void receiveCapture(const Instruction& i);
  void write(const Pointers::Entry& entry, Pointers& pointers);
  void settle();

  void give(int32_t offset, Pointer pointer);
  void giveAll(Slots slots, Objects targets);
  void store(Objects values, Objects holders);
  Fate fateOf(Function& callee, Input input, Objects objects);
  [[nodiscard]] Objects contentsOf(Objects objects) const;
  [[nodiscard]] Objects reachableFrom(Objects objects) const;
  // The objects that the instruction's operands point to, leaving out one operand if it is named.
  [[nodiscard]] Objects readBy(const Instruction& i, const Pointers& pointers,
                               int32_t Instruction::*besides = nullptr) const;

  const Function& function_;
  const std::span<const int32_t> origins_;
  const std::optional<Input> input_;
  const std::vector<bool> inLoop_;
  std::vector<int8_t> objectAt_;       // by instruction, or -1
  std::vector<Footprint> footprints_;  // of each instruction, so that a pass can skip those that touch no pointer
  bytecode::SlotSet addressed_, pinned_;
  const FateSource* fates_ = nullptr;
  Objects wanted_ = ~kElsewhere;

  std::map<int32_t, Pointers> arrivals_;  // what holds on the jumps to each instruction
  Pointers atRecovery_;
  std::vector<Pointers::Entry> given_;  // the pointers that the instruction at hand writes
  bool again_ = false;                  // this pass has learnt something that earlier instructions must see
  size_t work_ = 0;

  std::array<Objects, kMostOrigins + 1> contents_{};  // by object: those that were stored in it
  std::vector<Capture> captures_;
  Objects closures_ = 0;
  Objects maps_ = 0;
  Objects escaped_ = 0;
  Objects lent_ = 0;  // passed to code that does not keep them, but may keep what they hold
  Objects held_ = 0;  // needed until the function returns, by its deferred calls or after a recovered panic
  uint32_t returned_ = 0;
};

}  // namespace gomap::optimize
