// Every instruction in a table's first list is paired with every one in its second. The lists hold what loops and small
// functions are mostly made of; their product sets the time that this file takes to compile.
#include <algorithm>
#include <array>
#include <tuple>

#include "vm/handlers/arithmetic.h"
#include "vm/handlers/branches.h"
#include "vm/handlers/calls.h"
#include "vm/handlers/memory.h"
#include "vm/pairing.h"

namespace gomap::vm {
namespace {

template <auto... kItems>
struct List {};

template <auto... kLeft, auto... kRight>
constexpr List<kLeft..., kRight...> operator+(List<kLeft...> /*left*/, List<kRight...> /*right*/) {
  return {};
}

template <auto... kActions>
constexpr List<perform<kActions>...> bodiesOf(List<kActions...> /*actions*/) {
  return {};
}

template <Body kBody>
GOMAP_BODY thenNext(Step step) {
  ++step.pc;
  kBody(step);
}

template <auto kFirst, Body... kSeconds>
constexpr std::array<Handler, sizeof...(kSeconds)> kPairsOf = {handler<perform<kFirst, thenNext<kSeconds>>>...};

template <auto... kFirsts, Body... kSeconds>
Handler findPair(List<kFirsts...> /*actions*/, List<kSeconds...> /*bodies*/, Handler first, Handler second) {
  static constexpr std::array kRows{performer<kFirsts>...};
  static constexpr std::array kColumns{Handler{handler<kSeconds>}...};
  static constexpr std::array kTable{kPairsOf<kFirsts, kSeconds...>...};
  const auto* row = std::ranges::find(kRows, first);
  const auto* column = row == kRows.end() ? kColumns.end() : std::ranges::find(kColumns, second);
  return column == kColumns.end() ? nullptr : kTable[row - kRows.begin()][column - kColumns.begin()];
}

constexpr List<setConstant, moveSlots<1>, loadField<1>, storeField<1>, inElement<loadSlots<1>, 8>,
               inElement<storeSlots<1>, 8>, inElement<takeAddress>, inElement<loadSlots<2>>, addImmediate>
    kCommonest;

constexpr List<add, subtract, multiply, multiplyAdd, bitAnd, bitXor, multiplyImmediate, andImmediate,
               shiftLeftImmediate, shiftRightImmediate, shiftRightUnsignedImmediate, divideByConstant<true>,
               convert<uint32_t, int64_t>>
    kOnIntegers;

constexpr List<moveSlots<2>, moveSlots<3>, loadField<2>, loadGlobal<1>, loadGlobal<2>, inGlobal<storeSlots<1>>,
               inElement<loadNarrow<uint8_t>, 1>, inElement<storeImmediate<uint8_t>, 1>,
               throughPointer<addImmediateThere>>
    kOnMemory;

constexpr List<isSet<true>, isSet<false>, isEqual, isUnequal, isLess, isAtMost, isImmediate, isNotImmediate,
               isBelowImmediate, isAtLeastImmediate>
    kTests;

constexpr List<addFloat, subtractFloat, multiplyFloat, divideFloat, multiplyFloatImmediate, multiplyAddFloat,
               squareRoot, throughPointer<combineProductThere<std::plus<>>>,
               throughPointer<combineProductThere<std::minus<>>>>
    kOnFloats;

constexpr List<always, countBelow, countUpTo, countBelowImmediate> kLoopEnds;
constexpr List<callFunction, callClosure, callMethod, returnToCaller> kCalls;
constexpr List<isNotLessFloat, isNotAtMostFloat> kFloatTests;
constexpr List<arrayAddress, frameArrayAddress, globalArrayAddress> kArrayAddresses;

constexpr List<throughPointer<takeAddress>, throughPointer<loadNarrow<uint8_t>>,
               throughPointer<storeImmediate<uint8_t>>, throughPointer<storeImmediate<int64_t>>,
               throughPointer<addThere<uint64_t>>, loadField<3>, storeField<2>, inElement<loadSlots<1>>,
               inElement<storeSlots<2>>, inElement<storeNarrow<uint8_t>, 1>, setIfEqual, setIfLess>
    kRarer;

#ifdef NDEBUG
constexpr auto kWords = kCommonest + kOnIntegers + kOnMemory + kTests;
constexpr std::tuple kTables{
    std::pair{kWords, bodiesOf(kWords + kLoopEnds) + kCalls},
    std::pair{kCommonest, bodiesOf(kOnFloats)},
    std::pair{kOnFloats, bodiesOf(kOnFloats + kCommonest + kLoopEnds + kFloatTests)},
    std::pair{kCommonest + kArrayAddresses + List<add, subtract>(), bodiesOf(kRarer + kArrayAddresses)},
    std::pair{kArrayAddresses, bodiesOf(List<loadField<1>, storeField<1>, throughPointer<addImmediateThere>>())},
    std::pair{kRarer, bodiesOf(kCommonest + List<isSet<true>, isSet<false>, arrayAddress, countBelow>()) +
                          List<returnToCaller>()},
};
#else
// A build for finding faults should be quick to make.
constexpr std::tuple kTables{std::pair{kCommonest, bodiesOf(kLoopEnds) + kCalls}};
#endif

Handler findPair(Handler first, Handler second) {
  Handler pair = nullptr;
  std::apply([&](auto... table) { return ((pair = findPair(table.first, table.second, first, second)) || ...); },
             kTables);
  return pair;
}

}  // namespace

void pairUp(std::span<Code> code) {
  for (size_t index = 0; index + 1 < code.size(); ++index) {
    if (const Handler pair = findPair(code[index].handler, code[index + 1].handler)) code[index].handler = pair;
  }
}

}  // namespace gomap::vm
