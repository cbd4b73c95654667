#include "bytecode/accesses.h"

#include <algorithm>
#include <optional>

#include "runtime/map/iterator.h"
#include "runtime/type.h"

namespace gomap::bytecode {
namespace {

struct FixedAccess {
  Access::Mode mode;
  uint8_t bytes;
};

// Nothing for a role that names no slots, or that leaves their number to the instruction.
constexpr std::optional<FixedAccess> fixedAccessOf(Role role) {
  using enum Access::Mode;
  switch (role) {
    case Role::In: return FixedAccess{Read, 1};  // It may begin within its slot.
    case Role::In2: return FixedAccess{Read, 2 * kSlotSize};
    case Role::In3: return FixedAccess{Read, 3 * kSlotSize};
    case Role::Out: return FixedAccess{Write, kSlotSize};
    case Role::Out2: return FixedAccess{Write, 2 * kSlotSize};
    case Role::Out3: return FixedAccess{Write, 3 * kSlotSize};
    case Role::InOut: return FixedAccess{Update, kSlotSize};
    default: return std::nullopt;
  }
}

constexpr bool namesSlots(Role role) { return role != Role::_ && role != Role::Number && role != Role::Target; }

// Most operations have only fixed accesses. Every pass asks about every instruction, so these are looked up.
struct FixedAccesses {
  struct Item {
    FixedAccess access;
    uint8_t operand;
  };
  std::array<Item, std::size(kOperands)> items{};
  uint8_t count = 0;
  bool isComplete = true;
};

constexpr FixedAccesses fixedAccessesOf(const Signature& signature) {
  FixedAccesses found;
  for (const uint8_t operand : {0, 1, 2, 3}) {
    const Role role = signature.operands[operand];
    if (const std::optional<FixedAccess> access = fixedAccessOf(role)) {
      found.items[found.count++] = {*access, operand};
    } else if (namesSlots(role)) {
      found.isComplete = false;
    }
  }
  return found;
}

constexpr auto kFixedAccesses = [] {
  std::array<FixedAccesses, std::size(kSignatures)> table;
  std::ranges::transform(kSignatures, table.begin(), fixedAccessesOf);
  table[static_cast<size_t>(Op::Return)].isComplete = false;
  return table;
}();

}  // namespace

Accesses::Accesses(const Function& function, const Instruction& instruction) {
  const FixedAccesses& fixed = kFixedAccesses[static_cast<size_t>(instruction.op)];
  if (!fixed.isComplete) {
    addByRoles(function, instruction);
    return;
  }
  count_ = fixed.count;
  for (size_t index = 0; index < fixed.count; ++index) {
    const auto [access, operand] = fixed.items[index];
    const int32_t at = instruction.*kOperands[operand];
    items_[index] = {{at >> 3, (at + access.bytes + kSlotSize - 1) >> 3}, access.mode, kOperands[operand]};
  }
}

void Accesses::addByRoles(const Function& function, const Instruction& instruction) {
  using enum Access::Mode;
  if (instruction.op == Op::Return) add(Read, resultsOf(function));
  const rt::Type* type = instruction.pointer<rt::Type>();
  const Signature& signature = signatureOf(instruction.op);
  for (size_t index = 0; index < std::size(kOperands); ++index) {
    const auto operand = kOperands[index];
    const int32_t at = instruction.*operand;
    const Role role = signature.operands[index];
    switch (role) {
      case Role::InBlock: add(Read, Slots::at(at, instruction.d), operand); break;
      case Role::InValue: add(Read, Slots::at(at, type->size), operand); break;
      case Role::InKey: add(Read, Slots::at(at, type->key->size), operand); break;
      case Role::InElement: add(Read, Slots::at(at, type->element->size), operand); break;
      case Role::OutBlock: add(Write, Slots::at(at, instruction.d), operand); break;
      case Role::OutValue: add(Write, Slots::at(at, type->size), operand); break;
      case Role::OutKey: add(Write, Slots::at(at, type->key->size), operand); break;
      case Role::OutElement: add(Write, Slots::at(at, type->element->size), operand); break;
      case Role::InOutBlock:
      case Role::Patch: add(Update, Slots::at(at, instruction.d), operand); break;
      case Role::Pinned: add(Pin, Slots::at(at, instruction.d)); break;
      case Role::Iterator:
        add(instruction.op == Op::MapRange ? Write : Update, Slots::at(at, sizeof(rt::MapIterator)));
        break;
      case Role::Frame: {
        const int32_t results = at - kHeaderSize - instruction.c;
        add(Read, Slots::at(at, instruction.b));
        add(Write, Slots::at(results, std::max(function.frameSize, at) - results));
        break;
      }
      default:
        if (const auto fixed = fixedAccessOf(role)) add(fixed->mode, Slots::at(at, fixed->bytes), operand);
    }
  }
}

}  // namespace gomap::bytecode
