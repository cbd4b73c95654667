// Copies between slots, and between slots and memory.
#include "vm/handlers/step.h"

namespace gomap::vm {
namespace {

template <size_t kSlots>
GOMAP_BODY moveSlots(Step step) {
  copySlots<kSlots>(&step.a(), &step.b());
  step.next();
}

GOMAP_BODY moveBlock(Step step) {
  copyToSlots(&step.a<std::byte>(), &step.b<std::byte>(), step.pc->d);
  step.next();
}

template <size_t kSlots>
GOMAP_BODY zeroFewSlots(Step step) {
  int64_t* slots = &step.a();
#pragma GCC unroll 4
  for (size_t i = 0; i < kSlots; ++i) slots[i] = 0;
  step.next();
}

GOMAP_BODY zeroBlock(Step step) {
  std::memset(&step.a(), 0, step.pc->d);
  step.next();
}

template <typename Narrow>
GOMAP_BODY extend(Step step) {
  step.a() = rt::load<Narrow>(&step.b<std::byte>());  // NOLINT(bugprone-signed-char-misuse)
  step.next();
}

template <typename Value>
GOMAP_BODY put(Step step) {
  rt::store(&step.a<std::byte>(), rt::load<Value>(&step.b<std::byte>()));
  step.next();
}

GOMAP_BODY putBlock(Step step) {
  copyValue(&step.a<std::byte>(), &step.b<std::byte>(), step.pc->d);
  step.next();
}

// Does `kAccess` on the memory at b + c, unless b is nil.
template <void (*kAccess)(Step, std::byte*)>
GOMAP_BODY throughPointer(Step step) {
  std::byte* base = step.b<std::byte*>();
  if (base == nullptr) [[unlikely]]
    return step.goTo(panicOnNil);
  kAccess(step, base + step.pc->c);
  step.next();
}

template <typename Narrow>
GOMAP_BODY loadNarrow(Step step, std::byte* address) {
  step.a() = rt::load<Narrow>(address);  // NOLINT(bugprone-signed-char-misuse)
}

template <size_t kSlots>
GOMAP_BODY loadSlots(Step step, std::byte* address) {
  copySlots<kSlots>(&step.a(), address);
}

GOMAP_BODY loadBlock(Step step, std::byte* address) {
  step.save();
  copyToSlots(&step.a<std::byte>(), address, step.pc->d);
}

template <typename Narrow>
GOMAP_BODY storeNarrow(Step step, std::byte* address) {
  rt::store(address, step.a<Narrow>());
}

template <size_t kSlots>
GOMAP_BODY storeSlots(Step step, std::byte* address) {
  copySlots<kSlots>(address, &step.a());
}

GOMAP_BODY storeBlock(Step step, std::byte* address) {
  step.save();
  copyValue(address, &step.a(), step.pc->d);
}

GOMAP_BODY takeAddress(Step step, std::byte* address) { step.a<std::byte*>() = address; }

constexpr Handler kMoves[] = {handler<moveBlock>, handler<moveSlots<1>>, handler<moveSlots<2>>, handler<moveSlots<3>>,
                              handler<moveSlots<4>>};

}  // namespace

GOMAP_HANDLE(Const) {
  step.a() = step.pc->k;
  step.next();
}

GOMAP_HANDLE(ConstString) {
  step.a<rt::String>() = {&step.k<const char>(), step.pc->d};
  step.next();
}

GOMAP_CHOOSE(Move) { return kMoves[1]; }
GOMAP_CHOOSE(Move2) { return kMoves[2]; }
GOMAP_CHOOSE(Move3) { return kMoves[3]; }
GOMAP_CHOOSE(MoveBlock) { return forSize(translation.code.d, kMoves); }

GOMAP_CHOOSE(Zero) {
  constexpr Handler kZeroes[] = {handler<zeroBlock>, handler<zeroFewSlots<1>>, handler<zeroFewSlots<2>>,
                                 handler<zeroFewSlots<3>>, handler<zeroFewSlots<4>>};
  return forSize(translation.code.d, kZeroes);
}

GOMAP_CHOOSE(ExtendS8) { return handler<extend<int8_t>>; }
GOMAP_CHOOSE(ExtendU8) { return handler<extend<uint8_t>>; }
GOMAP_CHOOSE(ExtendS16) { return handler<extend<int16_t>>; }
GOMAP_CHOOSE(ExtendU16) { return handler<extend<uint16_t>>; }
GOMAP_CHOOSE(ExtendS32) { return handler<extend<int32_t>>; }
GOMAP_CHOOSE(ExtendU32) { return handler<extend<uint32_t>>; }

GOMAP_CHOOSE(Put) {
  switch (translation.code.d) {
    case 1: return handler<put<uint8_t>>;
    case 2: return handler<put<uint16_t>>;
    case 4: return handler<put<uint32_t>>;
    default: return handler<putBlock>;
  }
}

GOMAP_HANDLE(FrameAddress) {
  step.a<std::byte*>() = &step.b<std::byte>();
  step.next();
}

GOMAP_CHOOSE(LoadS8) { return handler<throughPointer<loadNarrow<int8_t>>>; }
GOMAP_CHOOSE(LoadU8) { return handler<throughPointer<loadNarrow<uint8_t>>>; }
GOMAP_CHOOSE(LoadS16) { return handler<throughPointer<loadNarrow<int16_t>>>; }
GOMAP_CHOOSE(LoadU16) { return handler<throughPointer<loadNarrow<uint16_t>>>; }
GOMAP_CHOOSE(LoadS32) { return handler<throughPointer<loadNarrow<int32_t>>>; }
GOMAP_CHOOSE(LoadU32) { return handler<throughPointer<loadNarrow<uint32_t>>>; }
GOMAP_CHOOSE(Load) { return handler<throughPointer<loadSlots<1>>>; }
GOMAP_CHOOSE(Load2) { return handler<throughPointer<loadSlots<2>>>; }
GOMAP_CHOOSE(Load3) { return handler<throughPointer<loadSlots<3>>>; }

GOMAP_CHOOSE(LoadBlock) {
  return translation.code.d == 4 * bytecode::kSlotSize ? handler<throughPointer<loadSlots<4>>>
                                                       : handler<throughPointer<loadBlock>>;
}

GOMAP_CHOOSE(Store8) { return handler<throughPointer<storeNarrow<uint8_t>>>; }
GOMAP_CHOOSE(Store16) { return handler<throughPointer<storeNarrow<uint16_t>>>; }
GOMAP_CHOOSE(Store32) { return handler<throughPointer<storeNarrow<uint32_t>>>; }
GOMAP_CHOOSE(Store) { return handler<throughPointer<storeSlots<1>>>; }
GOMAP_CHOOSE(Store2) { return handler<throughPointer<storeSlots<2>>>; }
GOMAP_CHOOSE(Store3) { return handler<throughPointer<storeSlots<3>>>; }

GOMAP_CHOOSE(StoreBlock) {
  return translation.code.d == 4 * bytecode::kSlotSize ? handler<throughPointer<storeSlots<4>>>
                                                       : handler<throughPointer<storeBlock>>;
}

GOMAP_CHOOSE(FieldAddress) { return handler<throughPointer<takeAddress>>; }

GOMAP_HANDLE(CopyMemory) {
  if (step.a() == 0 || step.b() == 0) [[unlikely]]
    return step.goTo(panicOnNil);
  step.save();
  copyValue(step.a<void*>(), step.b<void*>(), step.pc->k);
  step.next();
}

GOMAP_HANDLE(ZeroMemory) {
  if (step.a() == 0) [[unlikely]]
    return step.goTo(panicOnNil);
  step.save();
  std::memset(step.a<void*>(), 0, step.pc->k);
  step.next();
}

GOMAP_HANDLE(CheckNil) {
  if (step.b() == 0) [[unlikely]]
    return step.goTo(panicOnNil);
  step.next();
}

void panicOnNil(const Code* pc, std::byte* fp, Core& core, int64_t budget) {
  Step{pc, fp, core, budget}.panic(rt::Panic::Kind::NilDereference,
                                   "invalid memory address or nil pointer dereference");
}

}  // namespace gomap::vm
