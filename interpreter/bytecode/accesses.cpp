#include "bytecode/accesses.h"

#include <algorithm>

#include "runtime/map/iterator.h"
#include "runtime/type.h"

namespace gomap::bytecode {

Accesses::Accesses(const Function& function, const Instruction& instruction) {
  using enum Access::Mode;
  if (instruction.op == Op::Return) add(Read, resultsOf(function));
  const rt::Type* type = instruction.pointer<rt::Type>();
  const Signature& signature = signatureOf(instruction.op);
  for (size_t index = 0; index < std::size(kOperands); ++index) {
    const auto operand = kOperands[index];
    const int32_t at = instruction.*operand;
    switch (signature.operands[index]) {
      case Role::_:
      case Role::Number:
      case Role::Target: break;
      case Role::In: add(Read, Slots::at(at & -kSlotSize), operand); break;
      case Role::In2: add(Read, Slots::at(at, 2 * kSlotSize), operand); break;
      case Role::In3: add(Read, Slots::at(at, 3 * kSlotSize), operand); break;
      case Role::InBlock: add(Read, Slots::at(at, instruction.d), operand); break;
      case Role::InValue: add(Read, Slots::at(at, type->size), operand); break;
      case Role::InKey: add(Read, Slots::at(at, type->key->size), operand); break;
      case Role::InElement: add(Read, Slots::at(at, type->element->size), operand); break;
      case Role::Out: add(Write, Slots::at(at), operand); break;
      case Role::Out2: add(Write, Slots::at(at, 2 * kSlotSize), operand); break;
      case Role::Out3: add(Write, Slots::at(at, 3 * kSlotSize), operand); break;
      case Role::OutBlock: add(Write, Slots::at(at, instruction.d), operand); break;
      case Role::OutValue: add(Write, Slots::at(at, type->size), operand); break;
      case Role::OutKey: add(Write, Slots::at(at, type->key->size), operand); break;
      case Role::OutElement: add(Write, Slots::at(at, type->element->size), operand); break;
      case Role::InOut: add(Update, Slots::at(at), operand); break;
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
    }
  }
}

}  // namespace gomap::bytecode
